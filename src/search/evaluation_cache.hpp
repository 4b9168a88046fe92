#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "search/evaluation.hpp"

namespace parlour::search {

/// One thread's latest evaluations. It is small enough to stay in the processor's cache, which the hash table
/// is not.
template <std::size_t Slots>
class EvaluationCache {
public:
    void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[key % Slots]); }

    std::optional<Evaluation> find(std::uint64_t key) const {
        const std::uint64_t slot = slots_[key % Slots];
        if ((slot ^ key) > value_bits) {
            return std::nullopt;
        }
        return Evaluation{static_cast<std::int16_t>(slot), static_cast<std::int16_t>(slot >> 16)};
    }

    void store(std::uint64_t key, Evaluation evaluation) {
        slots_[key % Slots] = (key & ~value_bits) | static_cast<std::uint16_t>(evaluation.score) |
                              std::uint64_t{static_cast<std::uint16_t>(evaluation.doubt)} << 16;
    }

private:
    /// The key's low bits choose the slot, so the evaluation can take their place.
    static constexpr std::uint64_t value_bits = 0xFFFFFFFF;

    std::array<std::uint64_t, Slots> slots_{};
};

}  // namespace parlour::search
