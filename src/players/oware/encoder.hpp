#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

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
    static constexpr int rows_per_bucket = houses * seed_states * target_states;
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
        const auto lanes = std::bit_cast<std::array<std::uint8_t, 16>>(position.board().halves());
        const Halves totals = position.row_totals();
        const auto seeds = static_cast<int>(totals.low + totals.high);
        const int bucket =
            static_cast<int>(seeds > 18) + static_cast<int>(seeds > 26) + static_cast<int>(seeds > 36);
#pragma GCC unroll 12
        for (int house = 0; house < houses; ++house) {
            const Reach reach = reaches[house][lanes[lane_of(house)]];
            inputs.rows[house] =
                static_cast<std::uint16_t>(bucket * rows_per_bucket + reach.first_row +
                                           std::min<int>(lanes[reach.last_lane], target_states - 1));
        }
        inputs.rows[houses] = row_of_both(store_rows, position.mover_store(), position.opponent_store());
        inputs.rows[houses + 1] =
            row_of_both(total_rows, static_cast<int>(totals.low), static_cast<int>(totals.high));
#pragma GCC unroll 4
        for (int triple = 0; triple < triples; ++triple) {
            const auto state_of = [&](int place) {
                return std::min<int>(lanes[lane_of(3 * triple + place)], triple_states - 1);
            };
            inputs.rows[houses + 2 + triple] = static_cast<std::uint16_t>(
                triple_rows + triple * rows_per_triple +
                (state_of(0) * triple_states + state_of(1)) * triple_states + state_of(2));
        }
        inputs.head = std::min<std::size_t>(seeds / 4, shape.heads - 1);
        inputs.material = 100 * (position.mover_store() - position.opponent_store());
        return inputs;
    }

private:
    struct Reach {
        std::uint16_t first_row;
        std::uint16_t last_lane;
    };

    static constexpr auto lane_of = [](int house) {
        return house < houses_per_row ? house : house - houses_per_row + far_row;
    };

    static constexpr std::uint16_t row_of_both(int first_row, int own, int other) {
        return static_cast<std::uint16_t>(first_row + std::min(own, half_states - 1) * half_states +
                                          std::min(other, half_states - 1));
    }

    /// By house and seeds. An empty house is shown with the one before it.
    static constexpr auto reaches = [] {
        std::array<std::array<Reach, total_seeds + 1>, houses> table{};
        for (int house = 0; house < houses; ++house) {
            for (int seeds = 0; seeds <= total_seeds; ++seeds) {
                const int last = (house + 1 + (seeds + houses - 2) % (houses - 1)) % houses;
                const int state = house * seed_states + std::min(seeds, seed_states - 1);
                table[house][seeds] = {static_cast<std::uint16_t>(state * target_states),
                                       static_cast<std::uint16_t>(lane_of(last))};
            }
        }
        return table;
    }();
};

}  // namespace parlour::oware
