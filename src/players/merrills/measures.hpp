#pragma once

#include <bit>

#include "games/merrills/position.hpp"
#include "games/merrills/variant_position.hpp"

// What the evaluators and encoders ask of a board, in one form for the tuned position and for the other.
namespace parlour::merrills {

/// The points at which these men have the other two of a line.
constexpr Points flanked_points(const Position& /*position*/, Points men) {
    return flanked_by(men).either();
}

constexpr Points flanked_points(const VariantPosition& position, Points men) {
    return position.board().flanked_by(men).any();
}

constexpr int step_count(const Position& position, Points men) {
    return std::popcount(steps_between(men, position.empty()));
}

constexpr int step_count(const VariantPosition& position, Points men) {
    return StepSet::between(position.board(), men, position.empty()).count();
}

/// The mover's count less the opponent's, in one step: the opponent's half counts its absences.
constexpr int lead_in(PointsPair pair) {
    return std::popcount(pair ^ 0xFFFFFFFF00000000) - 32;
}

/// The mover's lead in lines of two men and an empty point, and in those that a man can step into.
struct OpenTwos {
    int all;
    int within_reach;
};

constexpr OpenTwos open_twos(const Position& position) {
    const auto empty = spread<PointsPair>(position.empty());
    const ByLine<PointsPair> flanked = flanked_by(position.men());
    const ByLine<PointsPair> entered = entered_by(position.men());
    const ByLine<PointsPair> open{flanked.first & empty, flanked.second & empty};
    return {lead_in(open.first) + lead_in(open.second),
            lead_in(open.first & entered.first) + lead_in(open.second & entered.second)};
}

constexpr OpenTwos open_twos(const VariantPosition& position) {
    const auto lead = [](const ByLines<PointsPair>& lines) {
        return lead_in(lines.first) + lead_in(lines.second) + lead_in(lines.spoke);
    };
    const auto empty = spread<PointsPair>(position.empty());
    const auto open = position.board().flanked_by(position.men()) & ByLines<PointsPair>{empty, empty, empty};
    return {lead(open), lead(open & position.board().entered_by(position.men()))};
}

constexpr const Board& board_under(const Position& /*position*/) {
    return standard_board;
}

constexpr const Board& board_under(const VariantPosition& position) {
    return position.board();
}

}  // namespace parlour::merrills
