#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "games/oware/position.hpp"
#include "tables/binomial.hpp"
#include "tables/tablebase.hpp"

namespace parlour::oware {

/// With more seeds, a file would be too long for the 32-bit offsets of its index.
inline constexpr int most_table_seeds = 30;

/// The boards with the same number of seeds, which have one table: a signed byte for each, which is what the
/// mover gains, less what the opponent does. Endless play gains nothing.
struct Layer {
    Variant variant;
    int seeds;

    static constexpr std::size_t dividers = 2 * houses_per_row - 1;

    constexpr std::size_t slots() const { return tables::binomials[dividers][seeds + dividers]; }
    tables::TableSpec spec() const;

    /// With the seeds and the dividers between houses laid in a line, the rank of the dividers' places.
    static std::size_t slot_of(const Halves& houses) {
        constexpr std::uint64_t ones = 0x0101010101010101;
        // Each lane of these is the seeds up to and in that house.
        const std::uint64_t near = houses.low * ones;
        const std::uint64_t far = (houses.high + (near >> 56)) * ones;
        std::size_t slot = 0;
#pragma GCC unroll 11
        for (std::size_t divider = 0; divider < dividers; ++divider) {
            const std::uint64_t row = divider < houses_per_row ? near : far;
            slot +=
                tables::binomials[divider + 1][divider + (row >> (8 * (divider % houses_per_row)) & 0xFF)];
        }
        return slot;
    }

    Halves houses_at(std::size_t slot) const;

    /// Those of the next slot, if there is one: the first house after `A` that has seeds passes one back to
    /// the house before it, which also takes those of `A`.
    static Halves next_houses(Halves houses) {
        const int first = static_cast<int>(houses.low & 0xFF);
        houses.low -= first;
        if (houses.low != 0) {
            const int giver = std::countr_zero(houses.low) / 8;
            houses.add(giver, -1);
            houses.add(giver - 1, first + 1);
        } else if (houses.high != 0) {
            const int giver = far_row + std::countr_zero(houses.high) / 8;
            houses.add(giver, -1);
            houses.add(giver == far_row ? houses_per_row - 1 : giver - 1, first + 1);
        }
        return houses;
    }
};

tables::Catalogue table_catalogue(Variant variant);

/// The mover's net gain from these houses, which hold that many seeds.
inline std::optional<int> probe(const tables::Tablebase& tablebase, const Halves& houses, int seeds,
                                tables::Effort effort = tables::Effort::unpack) {
    const auto byte =
        tablebase.has(seeds) ? tablebase.read(seeds, Layer::slot_of(houses), effort) : std::nullopt;
    return byte ? std::optional<int>(static_cast<std::int8_t>(*byte)) : std::nullopt;
}

/// The mover's net gain if this move is made.
inline std::optional<int> gain_of(const tables::Tablebase& tablebase, const Position& position, Move move) {
    const Position next = position.after(move);
    const std::optional<int> reply = probe(tablebase, next.houses(), next.seeds_in_play());
    return reply ? std::optional(position.seeds_in_play() - next.seeds_in_play() - *reply) : std::nullopt;
}

/// What the mover gains when there is no move, and each side takes its own row.
template <typename Cpu>
int gain_by_sweep(const BasicPosition<Cpu>& position) {
    return static_cast<int>(position.row_totals().low) - static_cast<int>(position.row_totals().high);
}

}  // namespace parlour::oware
