#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "games/oware/position.hpp"
#include "nets/network.hpp"

namespace parlour::oware {

/// What the network is shown: each house's seeds, with those of the house where they would end; the stores;
/// the seeds in each row; and those of each three houses side by side.
class Encoder {
    static constexpr int houses = 2 * houses_per_row;
    static constexpr int seed_states = 24;
    /// Only a house of fewer than three can be captured.
    static constexpr int target_states = 4;
    static constexpr int half_states = total_seeds / 2 + 1;
    /// A house means different things as the board empties, so each bucket of totals has its own rows for the
    /// houses.
    static constexpr int buckets = 4;
    static constexpr int rows_per_house = seed_states * target_states;
    static constexpr int rows_per_bucket = houses * rows_per_house;
    static constexpr int triples = houses / 3;
    /// Of each house in a triple.
    static constexpr int triple_states = 8;
    static constexpr int rows_per_triple = triple_states * triple_states * triple_states;

    static constexpr int store_rows = buckets * rows_per_bucket;
    static constexpr int total_rows = store_rows + half_states * half_states;
    static constexpr int triple_rows = total_rows + half_states * half_states;

public:
    static constexpr nets::Shape shape{.rows = triple_rows + triples * rows_per_triple,
                                       .picks = houses + 2 + triples,
                                       .width = 256,
                                       .heads = 12,
                                       .outputs = 2};

    template <typename Cpu>
    static nets::Inputs<shape> inputs(const BasicPosition<Cpu>& position) {
        nets::Inputs<shape> inputs;
        const Halves totals = position.row_totals();
        const auto seeds = static_cast<int>(totals.low + totals.high);
        const int bucket =
            static_cast<int>(seeds > 18) + static_cast<int>(seeds > 26) + static_cast<int>(seeds > 36);
        const auto board = std::bit_cast<Bytes>(position.board().halves());
        const Lanes<Cpu> ends(std::bit_cast<Halves>(last_lanes(board)));
        const auto targets = std::bit_cast<Bytes>(position.board().picked(ends).halves());
        const Bytes states =
            at_most(board, seed_states - 1) * target_states + at_most(targets, target_states - 1);
        const Words rows = __builtin_convertvector(house_of, Words) * std::uint16_t{rows_per_house} +
                           __builtin_convertvector(states, Words) +
                           static_cast<std::uint16_t>(bucket * rows_per_bucket);
        // The last four only fill the vector, and are written over below.
        const auto by_house =
            __builtin_shufflevector(rows, rows, 0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 0, 0, 0, 0);
        std::memcpy(inputs.rows.data(), &by_house, sizeof by_house);
        inputs.rows[houses] = row_of_both(store_rows, position.mover_store(), position.opponent_store());
        inputs.rows[houses + 1] =
            row_of_both(total_rows, static_cast<int>(totals.low), static_cast<int>(totals.high));
        const Bytes capped = at_most(board, triple_states - 1);
#pragma GCC unroll 4
        for (int triple = 0; triple < triples; ++triple) {
            const auto state_of = [&](int place) { return capped[lane_of(3 * triple + place)]; };
            inputs.rows[houses + 2 + triple] = static_cast<std::uint16_t>(
                triple_rows + triple * rows_per_triple +
                (state_of(0) * triple_states + state_of(1)) * triple_states + state_of(2));
        }
        inputs.head = std::min<std::size_t>(seeds / 4, shape.heads - 1);
        inputs.material = 100 * (position.mover_store() - position.opponent_store());
        return inputs;
    }

private:
    using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
    using Words [[gnu::vector_size(32)]] = std::uint16_t;

    /// By lane. Those of the stores and the flags are not used.
    static constexpr Bytes house_of{0, 1, 2, 3, 4, 5, 0, 0, 6, 7, 8, 9, 10, 11, 0, 0};

    static constexpr auto lane_of = [](int house) {
        return house < houses_per_row ? house : house - houses_per_row + far_row;
    };

    static constexpr std::uint16_t row_of_both(int first_row, int own, int other) {
        return static_cast<std::uint16_t>(first_row + std::min(own, half_states - 1) * half_states +
                                          std::min(other, half_states - 1));
    }

    static Bytes least(Bytes left, Bytes right) { return left < right ? left : right; }
    static Bytes at_most(Bytes counts, std::uint8_t most) { return least(counts, Bytes{} + most); }
    /// Takes `amount` from each count that has so much. The others would wrap round.
    static Bytes reduced(Bytes counts, std::uint8_t amount) { return least(counts, counts - amount); }

    /// Where each house's last seed would fall. An empty house is shown with the one before it.
    static Bytes last_lanes(Bytes seeds) {
        constexpr std::uint8_t lap = houses - 1;
        const Bytes steps = reduced(reduced(reduced(seeds + (lap - 1), 4 * lap), 2 * lap), lap) + 1;
        const Bytes last = reduced(house_of + steps, houses);
        return last < houses_per_row ? last : last + (far_row - houses_per_row);
    }
};

}  // namespace parlour::oware
