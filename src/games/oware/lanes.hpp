#pragma once

#include <cstdint>

#include "base/cpu.hpp"

#ifdef PARLOUR_AVX2
#include <immintrin.h>
#endif

// Sixteen small counts, added and compared all at once. Each instruction set has its own `Lanes`, and all
// give the same numbers. Counts stay below 128.
namespace parlour::oware {

/// Lanes 0 to 7 and 8 to 15, a byte each from the low end: how tables are stored, and paths exchange boards.
struct alignas(16) Halves {
    std::uint64_t low;
    std::uint64_t high;

    constexpr void add(int lane, int amount) {
        (lane < 8 ? low : high) += static_cast<std::uint64_t>(amount) << (8 * (lane % 8));
    }

    friend constexpr bool operator==(const Halves&, const Halves&) = default;
};

/// A bit for each lane.
using LaneSet = std::uint32_t;

template <typename Cpu>
class Lanes;

template <>
class Lanes<portable::Cpu> {
public:
    explicit constexpr Lanes(const Halves& halves) : low_(halves.low), high_(halves.high) {}

    constexpr Halves halves() const { return {low_, high_}; }
    constexpr Lanes swapped() const { return Lanes({high_, low_}); }
    constexpr Lanes operator+(Lanes other) const { return Lanes({low_ + other.low_, high_ + other.high_}); }
    constexpr Lanes operator&(Lanes other) const { return Lanes({low_ & other.low_, high_ & other.high_}); }
    constexpr Lanes without(Lanes mask) const { return Lanes({low_ & ~mask.low_, high_ & ~mask.high_}); }

    constexpr LaneSet above(int count) const { return above(low_, count) | above(high_, count) << 8; }
    /// Each lane takes the count of the lane that its index names, modulo 16.
    constexpr Lanes picked(Lanes indices) const {
        Halves result{};
        for (int lane = 0; lane < 16; ++lane) {
            result.add(lane, at(indices.at(lane) % 16));
        }
        return Lanes(result);
    }
    /// The sum of each half, which must be below 256.
    constexpr Halves sums() const { return {low_ * ones >> 56, high_ * ones >> 56}; }

private:
    static constexpr std::uint64_t ones = 0x0101010101010101;

    constexpr int at(int lane) const {
        return static_cast<int>((lane < 8 ? low_ : high_) >> (8 * (lane % 8)) & 0xFF);
    }

    static constexpr LaneSet above(std::uint64_t half, int count) {
        const std::uint64_t carries = (half + (127 - count) * ones) >> 7 & ones;
        return static_cast<LaneSet>(carries * 0x0102040810204080 >> 56);
    }

    std::uint64_t low_;
    std::uint64_t high_;
};

#ifdef PARLOUR_AVX2
/// For AVX2 and AVX-512: one register. All but `picked` is SSE2, which every x86-64 has, so the compiler may
/// inline it anywhere.
template <typename Cpu>
class Lanes {
public:
    explicit Lanes(const Halves& halves)
        : bytes_(_mm_set_epi64x(static_cast<long long>(halves.high), static_cast<long long>(halves.low))) {}

    Halves halves() const {
        return {static_cast<std::uint64_t>(bytes_[0]), static_cast<std::uint64_t>(bytes_[1])};
    }
    Lanes swapped() const { return Lanes(_mm_shuffle_epi32(bytes_, 0x4E)); }
    Lanes operator+(Lanes other) const { return Lanes(_mm_add_epi8(bytes_, other.bytes_)); }
    Lanes operator&(Lanes other) const { return Lanes(_mm_and_si128(bytes_, other.bytes_)); }
    Lanes without(Lanes mask) const { return Lanes(_mm_andnot_si128(mask.bytes_, bytes_)); }

    LaneSet above(int count) const {
        return _mm_movemask_epi8(_mm_cmpgt_epi8(bytes_, _mm_set1_epi8(static_cast<char>(count))));
    }
    [[PARLOUR_AVX2]] Lanes picked(Lanes indices) const {
        return Lanes(_mm_shuffle_epi8(bytes_, indices.bytes_));
    }
    Halves sums() const { return Lanes(_mm_sad_epu8(bytes_, _mm_setzero_si128())).halves(); }

private:
    explicit Lanes(__m128i bytes) : bytes_(bytes) {}

    __m128i bytes_;
};
#endif

}  // namespace parlour::oware
