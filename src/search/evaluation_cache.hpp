#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "search/units.hpp"

namespace parlour::search {

/// One thread's latest evaluations. It is small enough to stay in the processor's cache, which the hash table
/// is not.
template <std::size_t Slots>
class EvaluationCache {
public:
    std::optional<Score> find(std::uint64_t key) const {
        const std::uint64_t slot = slots_[key % Slots];
        return (slot ^ key) <= score_bits ? std::optional(Score{static_cast<std::int16_t>(slot)})
                                          : std::nullopt;
    }

    void store(std::uint64_t key, Score score) {
        slots_[key % Slots] = (key & ~score_bits) | static_cast<std::uint16_t>(score.value);
    }

private:
    /// The key's low bits choose the slot, so the score can take their place.
    static constexpr std::uint64_t score_bits = 0xFFFF;

    std::array<std::uint64_t, Slots> slots_{};
};

}  // namespace parlour::search
