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
        with_mills_.resize(sets.size() + 1);
        std::size_t count = 0;
        for (std::size_t slot = 0; slot < sets.size(); ++slot) {
            with_mills_[count].men = {sets[slot], choices_[slot]};
            count += moves.takers_among(sets[slot]) != 0 ? 1 : 0;
        }
        best_.assign(sets.size(), none);
        const Images images = images_of(settings_.board(), others);
        constexpr std::size_t lookahead = 16;
        for (std::size_t index = 0; index < count + lookahead; ++index) {
            if (index < count) {
                with_mills_[index].worth = arrivals_.find(with_mills_[index].men.points(), images);
                __builtin_prefetch(with_mills_[index].worth);
            }
            if (index >= lookahead) {
                raise_origins(moves, others, with_mills_[index - lookahead]);
            }
        }
        return best_;
    }

private:
    struct Arrival {
        Men men;
        const std::uint8_t* worth = nullptr;
    };

    void raise_origins(const RowMoves& moves, Points others, Arrival arrival) {
        const Board& board = settings_.board();
        const Points men = arrival.men.points();
        const Points doubling = flanked_twice(board.flanked_by(men));
        const Worth worth = Worth::of(*arrival.worth);
        moves.each_predecessor(arrival.men, moves.takers_among(men), [&](Men origin, Move step) {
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
    std::vector<Arrival> with_mills_;
    std::vector<Value> best_;
};

}  // namespace parlour::merrills
