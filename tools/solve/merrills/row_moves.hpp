#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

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

    void count_quiet_moves(std::span<const Points> sets, std::span<std::uint8_t> counts) const {
        if (flies_) {
            std::ranges::transform(sets, counts.begin(), [this](Points men) { return quiet_flights(men); });
        } else {
            // Copies, which the counts cannot alias, let the loop become vector code.
            std::ranges::transform(sets, counts.begin(),
                                   [board = board_, room = room_, taking = taking_](Points men) {
                                       return quiet_steps(board, men, room ^ men, taking);
                                   });
        }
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
    std::uint8_t quiet_flights(Points men) const {
        int moves = 0;
        for (const Point from : EachBit<Point>(men)) {
            moves += std::popcount((room_ ^ men) & ~(board_.flanked_by(men ^ only(from)).any() & taking_));
        }
        return static_cast<std::uint8_t>(moves);
    }

    static std::uint8_t quiet_steps(const Board& board, Points men, Points empty, Points taking) {
        const StepSet steps =
            StepSet::between(board, men, empty).without(StepSet::closing(board.flanked_by(men & taking)));
        // `std::popcount` has no vector form before AVX-512.
        const auto by_fours = [](std::uint32_t bits) {
            bits -= bits >> 1 & 0x555555;
            return (bits & 0x333333) + (bits >> 2 & 0x333333);
        };
        const auto by_eights = [&](PointsPair bits) {
            const std::uint32_t sums =
                by_fours(static_cast<Points>(bits)) + by_fours(static_cast<Points>(bits >> 32));
            return (sums & 0x0F0F0F) + (sums >> 4 & 0x0F0F0F);
        };
        const std::uint32_t sums = by_eights(steps.round) + by_eights(steps.across);
        return static_cast<std::uint8_t>(sums + (sums >> 8) + (sums >> 16));
    }

    const Board& board_;
    /// The points that the opponent's men leave.
    Points room_;
    FreePoints free_;
    bool flies_;
    /// All the points, or none if a mill takes no man in this row.
    Points taking_;
};

}  // namespace parlour::merrills
