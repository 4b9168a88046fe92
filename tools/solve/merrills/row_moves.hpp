#pragma once

#include <bit>

#include "tools/solve/merrills/choices.hpp"

namespace parlour::merrills {

/// The moves of one row of the moving phase, forwards and backwards.
class RowMoves {
public:
    RowMoves(const Sector& sector, Points others)
        : board_(sector.board()),
          room_(board_.points() & ~others),
          free_(room_),
          flies_(sector.settings.flying && sector.mover == fewest_men),
          taking_(VariantPosition(sector.settings).takeable_of(others) != 0 ? all_points : 0) {}

    Men men_of(Choice choice) const { return free_.men_of(choice); }

    int count_quiet_moves(Points men) const {
        const Points empty = room_ ^ men;
        if (flies_) {
            int moves = 0;
            for (const Point from : EachBit<Point>(men)) {
                moves += std::popcount(empty & ~(board_.flanked_by(men ^ only(from)).any() & taking_));
            }
            return moves;
        }
        const StepSet steps = StepSet::between(board_, men, empty);
        return steps.without(StepSet::closing(board_.flanked_by(men & taking_))).count();
    }

    /// Those that took a man if they have just moved: the men in mills, unless there was no man to take.
    Points takers_among(Points men) const { return board_.in_mills(men) & taking_; }

    /// Takes back each move of the men who may have `moved`, and calls `visit` with the men before it, and
    /// the move.
    template <typename Visit>
    void each_predecessor(Men arrival, Points moved, Visit visit) const {
        const Points empty = room_ ^ arrival.points();
        const auto undo = [&](Move step) { visit(free_.moved(arrival, step.from(), step.to()), step); };
        if (flies_) {
            for (const Point to : EachBit<Point>(moved)) {
                for (const Point from : EachBit<Point>(empty)) {
                    undo({from, to});
                }
            }
            return;
        }
        // The standard board's steps fit one word, and the other boards add only the diagonals.
        for (const int step : EachBit(steps_between(empty, moved))) {
            undo(step_moves[step]);
        }
        for (const int step : EachBit(StepSet::between(board_, empty & corners, moved).across)) {
            undo(steps_by_bit.across[step]);
        }
    }

private:
    const Board& board_;
    /// The points that the opponent's men leave.
    Points room_;
    FreePoints free_;
    bool flies_;
    /// All the points, or none if a mill takes no man in this row.
    Points taking_;
};

}  // namespace parlour::merrills
