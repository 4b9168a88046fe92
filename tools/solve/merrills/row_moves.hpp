#pragma once

#include <algorithm>
#include <bit>

#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/swings.hpp"

namespace parlour::merrills {

/// What a position of the moving phase has before any quiet move is looked into.
struct Survey {
    int quiet_moves = 0;
    bool can_capture = false;
    Value best_capture = Value::loss;
};

/// The moves of one row of the moving phase, forwards and backwards.
class RowMoves {
public:
    RowMoves(const Sector& sector, const Choices& choices, Points others)
        : board_(sector.board()),
          choices_(choices),
          others_(others),
          room_(board_.points() & ~others),
          free_(room_),
          flies_(sector.settings.flying && sector.mover == fewest_men),
          bars_mill_again_(sector.settings.bars_mill_again),
          mills_take_(takeable_of(sector.settings, others) != 0) {}

    Men men_at(std::size_t slot) const { return free_.men_of(choices_[slot]); }

    Survey survey(Men start, const Arrivals& arrivals, const Swings& swings) const {
        const Points men = start.points();
        const Points empty = room_ ^ men;
        Survey found;
        const auto capture = [&](Move step) {
            found.can_capture = true;
            found.best_capture = best_with(step, start, arrivals, swings, found.best_capture);
        };
        if (flies_) {
            for (const Point from : EachBit<Point>(men)) {
                const Points closing = mills_take_ ? empty & board_.flanked_by(men ^ only(from)).any() : 0;
                found.quiet_moves += std::popcount(empty ^ closing);
                for (const Point to : EachBit<Point>(closing)) {
                    capture({from, to});
                }
            }
            return found;
        }
        const StepSet steps = StepSet::between(board_, men, empty);
        const StepSet closing = mills_take_ ? steps & StepSet::closing(board_.flanked_by(men)) : StepSet();
        found.quiet_moves = steps.without(closing).count();
        for (const int step : EachBit(closing.round)) {
            capture(steps_by_bit.round[step]);
        }
        for (const int step : EachBit(closing.across)) {
            capture(steps_by_bit.across[step]);
        }
        return found;
    }

    /// Visits each position with a quiet move into a slot. A man in a mill is not moved back, since the move
    /// that closed the mill was a capture, unless there was no man to take.
    template <typename Visit>
    void each_predecessor(std::size_t slot, Visit visit) const {
        const Men arrival = men_at(slot);
        const Points men = arrival.points();
        const Points empty = room_ ^ men;
        const Points loose = mills_take_ ? men ^ board_.in_mills(men) : men;
        const auto undo = [&](Move step) {
            const Men predecessor = free_.moved(arrival, step.from(), step.to());
            visit(predecessor.points(), choices_.slot_of(predecessor.choice()));
        };
        if (flies_) {
            for (const Point to : EachBit<Point>(loose)) {
                for (const Point from : EachBit<Point>(empty)) {
                    undo({from, to});
                }
            }
            return;
        }
        // The standard board's steps fit one word, and the other boards add only the diagonals.
        for (const int step : EachBit(steps_between(empty, loose))) {
            undo(step_moves[step]);
        }
        for (const int step : EachBit(StepSet::between(board_, empty & corners, loose).across)) {
            undo(steps_by_bit.across[step]);
        }
    }

private:
    /// The better of a value and that of a move that captures.
    Value best_with(Move step, Men start, const Arrivals& arrivals, const Swings& swings, Value best) const {
        const Men arrival = free_.moved(start, step.from(), step.to());
        const std::size_t slot = choices_.slot_of(arrival.choice());
        const bool takes_two =
            arrivals.may_take_two() && board_.mills_through(step.to(), arrival.points()) > 1;
        const Value value = takes_two ? arrivals.value_of_taking_two(slot) : arrivals.value_of(slot, true);
        // A bar takes a move from the side that swings, so the table's value is the most that it can get.
        if (bars_mill_again_ && value > best && board_.mills_through(step.from(), start.points()) > 0) {
            return std::max(best, swings.value_of(start.points(), others_, step));
        }
        return std::max(best, value);
    }

    const Board& board_;
    const Choices& choices_;
    Points others_;
    /// The points that the opponent's men leave.
    Points room_;
    FreePoints free_;
    bool flies_;
    bool bars_mill_again_;
    bool mills_take_;
};

}  // namespace parlour::merrills
