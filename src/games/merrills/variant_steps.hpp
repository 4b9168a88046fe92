#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "games/merrills/boards.hpp"
#include "games/merrills/move.hpp"

namespace parlour::merrills {

/// A set of steps on any board. With diagonals there are 80, so it takes two words. Each half of a word has
/// the points at which the steps in one direction arrive.
struct StepSet {
    /// Clockwise, then anticlockwise.
    PointsPair round = 0;
    /// Inwards, then outwards.
    PointsPair across = 0;

    static constexpr StepSet between(const Board& board, Points origins, Points targets) {
        const auto ends = spread<PointsPair>(targets);
        return {pair(clockwise(origins), anticlockwise(origins)) & ends,
                pair(board.inwards(origins), board.outwards(origins)) & ends};
    }

    /// Those that would complete one of these lines, other than the one that they run along.
    static constexpr StepSet closing(const ByLines<Points>& flanked) {
        return {pair(flanked.second | flanked.spoke, (flanked.first & corners) | flanked.spoke),
                spread<PointsPair>(flanked.first | flanked.second)};
    }

    constexpr StepSet operator&(StepSet other) const { return {round & other.round, across & other.across}; }
    constexpr StepSet without(StepSet other) const { return {round & ~other.round, across & ~other.across}; }
    constexpr int count() const { return std::popcount(round) + std::popcount(across); }
    constexpr Points destinations() const {
        return static_cast<Points>((round | across) | (round | across) >> 32);
    }

private:
    static constexpr PointsPair pair(Points low, Points high) { return PointsPair{high} << 32 | low; }
};

/// The step that each bit of a `StepSet` stands for.
struct StepsByBit {
    std::array<Move, 64> round;
    std::array<Move, 64> across;
};

inline constexpr auto steps_by_bit = [] {
    StepsByBit moves{};
    for (const Point from : reading_order) {
        for (const Point to : reading_order) {
            const StepSet step = StepSet::between(board_of(BoardKind::diagonals), only(from), only(to));
            if (step.count() > 0) {
                (step.round != 0 ? moves.round : moves.across)[std::countr_zero(step.round | step.across)] = {
                    from, to};
            }
        }
    }
    return moves;
}();

}  // namespace parlour::merrills
