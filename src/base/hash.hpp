#pragma once

#include <cstdint>
#include <string_view>

// Levels and deals are derived from these functions, so their values never change.
namespace parlour {

/// SplitMix64's finaliser: one to one, and each input bit affects every output bit. It works in place, since
/// a vector of words can be returned only by a function of its own instruction set.
template <typename Words>
[[gnu::always_inline]] constexpr void mix_in_place(Words& value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    value ^= value >> 31;
}

constexpr std::uint64_t mix(std::uint64_t value) {
    mix_in_place(value);
    return value;
}

inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

constexpr std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t value) {
    return mix(mix(hash + golden_ratio) ^ value);
}

constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = text.size();
    for (const char letter : text) {
        hash = hash_combine(hash, static_cast<unsigned char>(letter));
    }
    return hash;
}

/// Maps a well-mixed word onto [0, bound) without a division.
constexpr std::uint64_t scale_below(std::uint64_t word, std::uint64_t bound) {
    __extension__ using Wide = unsigned __int128;
    return static_cast<std::uint64_t>((static_cast<Wide>(word) * bound) >> 64);
}

}  // namespace parlour
