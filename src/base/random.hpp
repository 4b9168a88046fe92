#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

#include "base/hash.hpp"

namespace parlour {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return mix(state_ += golden_ratio); }

    /// Uniform in [0, bound), to within bound / 2^64.
    constexpr std::uint64_t below(std::uint64_t bound) { return scale_below(next(), bound); }

    template <typename Items>
    constexpr const auto& pick(const Items& items) {
        return items[below(std::size(items))];
    }

    template <typename Items>
    constexpr void shuffle(Items& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace parlour
