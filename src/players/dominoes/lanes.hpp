#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// The policies weigh several plays at once, each in a lane of a vector. Their code is written once, for any
// `Lanes`: a plain `int` is one lane, and x86_lanes.hpp has eight. It is marked `always_inline`, or clang
// would leave it outside `Cpu::run`, with a call for each operation.
namespace parlour::dominoes {

template <typename Lanes>
inline constexpr std::size_t width_of = std::is_integral_v<Lanes> ? 1 : 8;

/// A bit for each lane.
using LaneSet = std::uint32_t;

constexpr LaneSet lanes_where(bool is_so) {
    return static_cast<LaneSet>(is_so);
}

constexpr int when(bool is_so, int then, int otherwise = 0) {
    return is_so ? then : otherwise;
}

constexpr int lesser(int one, int other) {
    return std::min(one, other);
}

constexpr int greater(int one, int other) {
    return std::max(one, other);
}

constexpr int in_lane(int lanes, int /*lane*/) {
    return lanes;
}

constexpr int greatest_lane(int lanes) {
    return lanes;
}

/// Of numbers below 2^23, which vectors divide exactly as floats.
constexpr int small_quotient(int dividend, int divisor) {
    return dividend / divisor;
}

/// Of a number with a few bits set, which a float cannot round up to the next power of 2.
constexpr int highest_bit(int bits) {
    return 31 - std::countl_zero(static_cast<std::uint32_t>(bits));
}

/// Vectors are slow to read memory apart, so a table must fit in a few registers: 8 or 16 words, or 32 or 64
/// bytes. Only a spare lane's index may be out of range.
template <typename Entry, std::size_t Size>
constexpr int look_up(const std::array<Entry, Size>& table, int index) {
    return static_cast<int>(table[index]);
}

/// A table for `look_up`, of which only so many entries are used.
template <typename Entry, std::size_t Size>
constexpr std::array<Entry, Size> tabulate(auto entry_at, int used = Size) {
    std::array<Entry, Size> table{};
    for (int index = 0; index < used; ++index) {
        table[index] = static_cast<Entry>(entry_at(index));
    }
    return table;
}

}  // namespace parlour::dominoes
