#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/row_moves.hpp"
#include "tools/solve/merrills/swings.hpp"

namespace parlour::merrills {

/// The best capture from each position of a row of the moving phase. It is found backwards, from the fewer
/// positions that have a mill.
class RowCaptures {
public:
    /// Below any value.
    static constexpr auto none = static_cast<Value>(-3);

    RowCaptures(Sector sector, const Choices& choices, const Arrivals& arrivals, const Swings& swings)
        : settings_(sector.settings), choices_(choices), arrivals_(arrivals), swings_(swings) {}

    /// `sets` are the mover's men in each slot. The result is by slot too, and lasts until the next call.
    std::span<const Value> find(const RowMoves& moves, Points others, std::span<const Points> sets) {
        const std::size_t count = list_arrivals(moves, sets);
        best_.assign(sets.size(), none);
        RowBundle::Lanes<Points> opponents;
        opponents.fill(others);
        constexpr std::size_t lanes = RowBundle::lanes;
        Arrivals::Addresses found{};
        // Each bundle is used after the next has been found, by when its cache lines have come.
        for (std::size_t first = 0; first < count + lanes; first += lanes) {
            const Arrivals::Addresses worths = found;
            if (first < count) {
                RowBundle::Lanes<Points> men;
                RowBundle::each_lane([&](std::size_t lane) {
                    men[lane] = sets[with_mills_[std::min(first + lane, count - 1)]];
                });
                found = arrivals_.find(men, opponents);
            }
            for (std::size_t index = std::max(first, lanes) - lanes; index < std::min(first, count);
                 ++index) {
                const std::size_t slot = with_mills_[index];
                raise_origins(moves, others, {sets[slot], choices_[slot]}, takers_[slot],
                              *worths[index % lanes]);
            }
        }
        return best_;
    }

private:
    /// Fills `takers_` and `with_mills_`, and returns how many slots have a mill.
    std::size_t list_arrivals(const RowMoves moves, std::span<const Points> sets) {
        takers_.resize(sets.size());
        std::ranges::transform(sets, takers_.begin(), [&](Points men) { return moves.takers_among(men); });
        with_mills_.resize(sets.size() + 1);
        std::size_t count = 0;
        for (std::uint32_t slot = 0; slot < sets.size(); ++slot) {
            with_mills_[count] = slot;
            count += takers_[slot] != 0 ? 1 : 0;
        }
        return count;
    }

    void raise_origins(const RowMoves& moves, Points others, Men arrival, Points takers, std::uint8_t byte) {
        const Board& board = settings_.board();
        const Points doubling = flanked_twice(board.flanked_by(arrival.points()));
        const Worth worth = Worth::of(byte);
        moves.each_predecessor(arrival, takers, [&](Men origin, Move step) {
            Value& best = best_[choices_.slot_of(origin.choice())];
            Value value = (doubling & only(step.to())) != 0 ? worth.double_mill : worth.single_mill;
            // A bar takes a move from the side that swings, so the table's value is the most that it can get.
            if (settings_.bars_mill_again && value > best &&
                board.mills_through(step.from(), origin.points()) > 0) {
                value = swings_.value_of(origin.points(), others, step);
            }
            best = better(best, value);
        });
    }

    Settings settings_;
    const Choices& choices_;
    const Arrivals& arrivals_;
    const Swings& swings_;
    /// By slot.
    std::vector<Points> takers_;
    std::vector<std::uint32_t> with_mills_;
    std::vector<Value> best_;
};

}  // namespace parlour::merrills
