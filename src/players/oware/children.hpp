#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

#include "base/cpu.hpp"
#include "games/oware/position.hpp"
#include "search/node.hpp"

namespace parlour::oware {

/// The nodes that all six moves lead to, legal or not. Each move has a word of a vector, with a byte for each
/// house of a row. That costs little more than one move does, and has no branch to mispredict.
template <typename Cpu>
class Children {
public:
    using Position = BasicPosition<Cpu>;

    // Clang would leave it outside `Cpu::run`, and so the functions that it calls.
    [[gnu::always_inline]] explicit Children(const Position& parent) : parent_(parent) {
#pragma GCC unroll 3
        for (int first = 0; first < houses_per_row; first += width) {
            sow_from(first, std::make_integer_sequence<int, width>());
        }
    }

    const Position& parent() const { return parent_; }

    search::Node<Position> after(Move move) const {
        const int house = move.house();
        const int quiet_plies = (parent_.quiet_plies() + 1) * static_cast<int>(gains_[house] == 0);
        return {Position({near_[house], far_[house]}, quiet_plies), keys_[house]};
    }

    std::span<const std::uint64_t, houses_per_row> keys() const {
        return std::span(keys_).template first<houses_per_row>();
    }
    /// Captures come first, the largest before the rest.
    const std::array<std::uint32_t, 8>& urgencies() const { return gains_; }
    int urgency_of(Move move) const { return static_cast<int>(gains_[move.house()]); }

private:
    static constexpr int width = Cpu::vector_bytes / sizeof(std::uint64_t);
    using Words = typename VectorOf<std::uint64_t, width>::Type;
    using Gains = typename VectorOf<std::uint32_t, width>::Type;

    static constexpr std::uint64_t ones = 0x0101010101010101;
    static constexpr std::uint64_t top_bits = 0x80 * ones;

    /// Each of `sowings` in one word. A byte has the seeds for the mover's house in its lowest three bits,
    /// those for the opponent's from bit 4, and the reach in its top bit.
    static constexpr auto packed_sowings = [] {
        std::array<std::array<std::uint64_t, total_seeds + 1>, houses_per_row> table{};
        for (int house = 0; house < houses_per_row; ++house) {
            for (int count = 0; count <= total_seeds; ++count) {
                const auto& [seeds, reach] = sowings[house][count];
                table[house][count] = seeds.low | seeds.high << 4 | (house_masks[reach] & top_bits);
            }
        }
        return table;
    }();

    /// A spare word sows nothing.
    std::uint64_t sowing_from(int house) const {
        return house < houses_per_row ? packed_sowings[house][parent_.seeds_in(Move::from_house(house))] : 0;
    }

    /// What `Position::after` and `Position::key` do, for `first` and the houses after it.
    template <int... Word>
    [[gnu::always_inline]] void sow_from(int first, std::integer_sequence<int, Word...> /*words*/) {
        const Halves board = parent_.board().halves();
        const Words lifted{(std::uint64_t{0xFF} << 8 * (first + Word))...};
        const Words sowing{sowing_from(first + Word)...};
        Words own = (board.low & ~lifted) + (sowing & 7 * ones);
        Words other = board.high + (sowing >> 4 & 7 * ones);

        // A house that has neither two nor three stops the run, and so shields all before it.
        const Words reach = sowing & top_bits;
        Words shielded = (((other ^ 2 * ones) & ~(top_bits | ones)) + ~top_bits) & reach;
        shielded |= shielded >> 8;
        shielded |= shielded >> 16;
        shielded |= shielded >> 32;
        const Words run = reach & ~shielded;
        const Words taken = other & (run - (run >> 7));

        // A capture stands, with a mask of all ones, unless it is a grand slam that the rules void. Then
        // nothing is left, and the subtraction borrows from the top bit.
        const Words left = (other & house_masks[row_lanes]) - taken;
        const Words stands = (((left | std::uint64_t{!parent_.voids_grand_slam()}) - 1) >> 63) - 1;
        // Each byte becomes the sum of those below it, so the store's has all that were taken.
        Words stored = taken + (taken << 8);
        stored += stored << 16;
        stored += stored << 32;
        stored &= stands & std::uint64_t{0xFF} << 8 * store_lane;
        own += stored;
        other -= taken & stands;

        Words keys;
        Position::hash(other, own, keys);
        const auto gains = __builtin_convertvector(stored >> 8 * store_lane, Gains);
        std::memcpy(&near_[first], &other, sizeof other);
        std::memcpy(&far_[first], &own, sizeof own);
        std::memcpy(&keys_[first], &keys, sizeof keys);
        std::memcpy(&gains_[first], &gains, sizeof gains);
    }

    /// By house, and from the side of the next to move.
    alignas(Cpu::vector_bytes) std::array<std::uint64_t, 8> near_;
    std::array<std::uint64_t, 8> far_;
    std::array<std::uint64_t, 8> keys_;
    /// Narrow vectors do not reach the last two.
    std::array<std::uint32_t, 8> gains_{};
    const Position& parent_;
};

}  // namespace parlour::oware
