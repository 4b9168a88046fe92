#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/cpu.hpp"
#include "players/dominoes/lanes.hpp"

#ifdef PARLOUR_AVX2
#include <immintrin.h>

namespace parlour::dominoes {

/// Eight `int`s, with the operations of lanes.hpp. A comparison sets every bit of the lanes where it holds.
/// Few turns have more plays, so AVX-512 has no more lanes. Its gain is in registers and in looking up.
template <typename Cpu>
class EightLanes {
    using Lanes = EightLanes;
    using Vector [[gnu::vector_size(32)]] = int;

    static constexpr bool has_avx512 = std::is_same_v<Cpu, avx512::Cpu>;

public:
    EightLanes() = default;
    [[PARLOUR_AVX2]] EightLanes(int each) : ints_(Vector{} + each) {}
    // Not defaulted, so that it is always passed by address. Only functions with AVX would use a register.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    EightLanes(const Lanes& other) : ints_(other.ints_) {}
    Lanes& operator=(const Lanes&) = default;

    /// The places of the lowest set bits, and 32 in each lane that is left over.
    [[PARLOUR_AVX2]] static Lanes lowest_bits(std::uint32_t bits) {
        std::uint64_t places = 0;
#pragma GCC unroll 8
        for (int lane = 0; lane < 8; ++lane, bits &= bits - 1) {
            places |= std::uint64_t{_tzcnt_u32(bits)} << (8 * lane);
        }
        return _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(static_cast<long long>(places)));
    }

    [[PARLOUR_AVX2]] friend Lanes operator+(const Lanes& a, const Lanes& b) { return a.ints_ + b.ints_; }
    [[PARLOUR_AVX2]] friend Lanes operator-(const Lanes& a, const Lanes& b) { return a.ints_ - b.ints_; }
    [[PARLOUR_AVX2]] friend Lanes operator*(const Lanes& a, const Lanes& b) { return a.ints_ * b.ints_; }
    [[PARLOUR_AVX2]] friend Lanes operator/(const Lanes& a, int constant) { return a.ints_ / constant; }
    [[PARLOUR_AVX2]] friend Lanes operator&(const Lanes& a, const Lanes& b) { return a.ints_ & b.ints_; }
    [[PARLOUR_AVX2]] friend Lanes operator|(const Lanes& a, const Lanes& b) { return a.ints_ | b.ints_; }
    [[PARLOUR_AVX2]] friend Lanes operator~(const Lanes& a) { return ~a.ints_; }
    [[PARLOUR_AVX2]] friend Lanes operator==(const Lanes& a, const Lanes& b) { return a.ints_ == b.ints_; }
    [[PARLOUR_AVX2]] friend Lanes operator>(const Lanes& a, const Lanes& b) { return a.ints_ > b.ints_; }

    // A spare lane may shift by any amount, which only the intrinsics allow.
    [[PARLOUR_AVX2]] friend Lanes operator<<(const Lanes& a, const Lanes& b) {
        return _mm256_sllv_epi32(a.raw(), b.raw());
    }
    [[PARLOUR_AVX2]] friend Lanes operator>>(const Lanes& a, const Lanes& b) {
        return _mm256_srav_epi32(a.raw(), b.raw());
    }
    [[PARLOUR_AVX2]] friend Lanes operator<<(const Lanes& a, int b) { return _mm256_slli_epi32(a.raw(), b); }
    [[PARLOUR_AVX2]] friend Lanes operator>>(const Lanes& a, int b) { return _mm256_srai_epi32(a.raw(), b); }

    [[PARLOUR_AVX2]] friend LaneSet lanes_where(const Lanes& is_so) {
        return _mm256_movemask_ps(_mm256_castsi256_ps(is_so.raw()));
    }
    [[PARLOUR_AVX2]] friend Lanes when(const Lanes& is_so, const Lanes& then) { return is_so & then; }
    [[PARLOUR_AVX2]] friend Lanes when(const Lanes& is_so, const Lanes& then, const Lanes& otherwise) {
        return is_so.ints_ != 0 ? then.ints_ : otherwise.ints_;
    }
    [[PARLOUR_AVX2]] friend Lanes lesser(const Lanes& a, const Lanes& b) {
        return _mm256_min_epi32(a.raw(), b.raw());
    }
    [[PARLOUR_AVX2]] friend Lanes greater(const Lanes& a, const Lanes& b) {
        return _mm256_max_epi32(a.raw(), b.raw());
    }

    friend int in_lane(const Lanes& lanes, int lane) { return lanes.ints_[lane]; }
    [[PARLOUR_AVX2]] friend int greatest_lane(const Lanes& a) {
        __m128i most = _mm_max_epi32(_mm256_castsi256_si128(a.raw()), _mm256_extracti128_si256(a.raw(), 1));
        most = _mm_max_epi32(most, _mm_shuffle_epi32(most, 0x4E));
        return _mm_cvtsi128_si32(_mm_max_epi32(most, _mm_shuffle_epi32(most, 0xB1)));
    }

    [[PARLOUR_AVX2]] friend Lanes small_quotient(const Lanes& dividend, const Lanes& divisor) {
        return _mm256_cvttps_epi32(_mm256_cvtepi32_ps(dividend.raw()) / _mm256_cvtepi32_ps(divisor.raw()));
    }
    [[PARLOUR_AVX2]] friend Lanes highest_bit(const Lanes& bits) {
        return (Lanes(_mm256_castps_si256(_mm256_cvtepi32_ps(bits.raw()))) >> 23) - 127;
    }

    /// Of a set of tiles.
    [[PARLOUR_AVX2]] friend Lanes size_of(const Lanes& tiles) {
        static constexpr auto sizes = tabulate<std::uint8_t, 16>(std::popcount<unsigned>);
        const Lanes bytes =
            (tiles & 0x0F0F0F0F).bytes_in(sizes.data()) + (tiles >> 4 & 0x0F0F0F0F).bytes_in(sizes.data());
        return _mm256_madd_epi16(_mm256_maddubs_epi16(bytes.raw(), _mm256_set1_epi8(1)),
                                 _mm256_set1_epi16(1));
    }

    template <std::size_t Size>
    [[PARLOUR_AVX2]] friend Lanes look_up(const std::array<std::uint8_t, Size>& table, const Lanes& index) {
        Lanes found = index.bytes_in(table.data());
#pragma GCC unroll 4
        for (int first = 16; first < int{Size}; first += 16) {
            found = when(index > first - 1, index.bytes_in(&table[first]), found);
        }
        return found & 0xFF;
    }

    template <std::size_t Size>
    [[gnu::always_inline]] friend Lanes look_up(const std::array<std::uint32_t, Size>& table,
                                                const Lanes& index) {
        static_assert(Size == 8 || Size == 16);
        if constexpr (Size == 8) {
            return index.words_in(table.data());
        } else if constexpr (has_avx512) {
            return index.sixteen_words_in(table.data());
        } else {
            return when(index > 7, index.words_in(&table[8]), index.words_in(table.data()));
        }
    }

private:
    [[PARLOUR_AVX2]] EightLanes(const Vector& ints) : ints_(ints) {}
    [[PARLOUR_AVX2]] EightLanes(const __m256i& ints) : ints_(reinterpret_cast<Vector>(ints)) {}

    [[PARLOUR_AVX2]] __m256i raw() const { return reinterpret_cast<__m256i>(ints_); }

    [[PARLOUR_AVX2]] static __m256i load(const void* words) {
        return _mm256_loadu_si256(static_cast<const __m256i*>(words));
    }

    /// Each byte picks one of sixteen.
    [[PARLOUR_AVX2]] Lanes bytes_in(const void* table) const {
        return _mm256_shuffle_epi8(
            _mm256_broadcastsi128_si256(_mm_loadu_si128(static_cast<const __m128i*>(table))), raw());
    }

    /// Each lane picks one of eight.
    [[PARLOUR_AVX2]] Lanes words_in(const void* table) const {
        return _mm256_permutevar8x32_epi32(load(table), raw());
    }

    [[PARLOUR_AVX512]] Lanes sixteen_words_in(const std::uint32_t* table) const {
        return _mm256_permutex2var_epi32(load(table), raw(), load(table + 8));
    }

    Vector ints_;
};

}  // namespace parlour::dominoes
#endif
