#pragma once

#include <bit>
#include <cstddef>
#include <vector>

#include "players/merrills/measures.hpp"
#include "players/weights.hpp"

namespace parlour::merrills {

struct Weights {
    int man = 100;
    /// Two men in a line whose third point is empty.
    int open_two = 8;
    /// More for such a line if a man can step in.
    int reach = 10;
    /// While men are placed: each neighbour beyond two of a man's point.
    int junction = 3;
    /// Afterwards: each free point next to a man.
    int mobility = 2;

    std::vector<players::Term> terms() {
        return {{"man", &man},
                {"open_two", &open_two},
                {"reach", &reach},
                {"junction", &junction},
                {"mobility", &mobility}};
    }
};

/// The short evaluation, and the order in which moves are tried.
template <typename MillPosition>
class BasicEvaluator {
public:
    using Position = MillPosition;
    using Move = typename Position::Move;

    static constexpr int least_table_depth = 2;

    explicit constexpr BasicEvaluator(const Weights& weights) : weights_(weights) {}

    constexpr int evaluate(const Position& position) const {
        const PointsPair men = position.men();
        const Board& board = board_under(position);
        const OpenTwos twos = open_twos(position);
        const int own_hand = position.mover().in_hand;
        const int other_hand = position.opponent().in_hand;

        const int score = weights_.man * (lead_in(men) + own_hand - other_hand) +
                          weights_.open_two * twos.all + weights_.reach * twos.within_reach;
        if (own_hand + other_hand > 0) {
            return score + weights_.junction * (lead_in(board.inwards(men)) + lead_in(board.outwards(men)));
        }
        const auto empty = spread<PointsPair>(position.empty());
        return score + weights_.mobility *
                           (lead_in(clockwise(men) & empty) + lead_in(anticlockwise(men) & empty) +
                            lead_in(board.inwards(men) & empty) + lead_in(board.outwards(men) & empty));
    }

    /// Captures come first, above all of a man that threatens a mill; then moves that block one.
    static constexpr auto urgency_in(const Position& position) {
        const Points others = position.opponent().men;
        const Points threats = position.empty() & flanked_points(position, others);
        return [&position, others, threats](Move move) {
            const int blocks = (threats & only(move.to())) != 0 ? 1 : 0;
            if (!move.is_capture()) {
                return blocks;
            }
            const bool disarms = (threats & ~flanked_points(position, others ^ only(move.taken()))) != 0;
            return 2 + blocks + (disarms ? 2 : 0);
        };
    }

    static constexpr bool wins_at_once(const Position& position) {
        return position.opponent().count() == fewest_men && position.opponent().men != 0 &&
               position.may_capture();
    }

    /// Three men are lost to any mill, and four are near a blockade once they have no more steps than men.
    static constexpr bool is_threatened(const Position& position) {
        const auto [men, in_hand] = position.mover();
        if (in_hand == 0 && std::popcount(men) == fewest_men + 1) {
            return step_count(position, men) <= fewest_men + 1;
        }
        return wins_at_once(position.passed());
    }

    /// Three men against three is decided by long runs of threats, which no evaluation sees.
    static constexpr bool is_tactical(const Position& position) {
        return position.mover().count() + position.opponent().count() == 2 * fewest_men;
    }

    static constexpr std::size_t continuations = 0;
    /// By side, origin and destination.
    static constexpr std::size_t history_slots = 2 << 10;
    static constexpr std::size_t history_slot(const Position& position, Move move) {
        return index_of(position.turn()) << 10 | (merrills::Move(move.from(), move.to()).code() & 0x3FFU);
    }

private:
    Weights weights_;
};

using Evaluator = BasicEvaluator<Position>;

}  // namespace parlour::merrills
