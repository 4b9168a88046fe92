#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/cpu.hpp"
#include "nets/network.hpp"

#ifdef PARLOUR_AVX512
#include <immintrin.h>

// g++ 12 warns about its own intrinsics, which leave unused operands undefined (GCC bug 105593).
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"

namespace parlour::nets::avx512 {

/// Thirty-two products. A negative one is left for the packing into bytes to clip.
[[PARLOUR_AVX512]] inline __m512i multiply(__m512i left, __m512i right) {
    const __m512i one = _mm512_set1_epi16(sum_unit);
    left = _mm512_max_epi16(_mm512_min_epi16(left, one), _mm512_setzero_si512());
    return _mm512_mulhrs_epi16(_mm512_slli_epi16(left, 15 - product_shift), _mm512_min_epi16(right, one));
}

template <Shape Size>
[[PARLOUR_AVX512]] int evaluate(const Network<Size>& network, const Inputs<Size>& inputs) {
    alignas(64) std::array<std::int32_t, Size.products() / 4> products;
    for (std::size_t lane = 0; lane < Size.products(); lane += 64) {
        __m512i left_low{};
        __m512i left_high{};
        __m512i right_low{};
        __m512i right_high{};
#pragma GCC unroll 32
        for (const std::uint16_t row : inputs.rows) {
            const std::int16_t* const weights = &network.rows[row][lane];
            left_low = _mm512_add_epi16(left_low, _mm512_load_si512(weights));
            left_high = _mm512_add_epi16(left_high, _mm512_load_si512(weights + 32));
            right_low = _mm512_add_epi16(right_low, _mm512_load_si512(weights + Size.products()));
            right_high = _mm512_add_epi16(right_high, _mm512_load_si512(weights + Size.products() + 32));
        }
        const __m512i bytes =
            _mm512_packus_epi16(multiply(left_low, right_low), multiply(left_high, right_high));
        _mm512_store_si512(&products[lane / 4],
                           _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), bytes));
    }
    // Broadcasts from memory leave the vector units to the multiplications. The compiler would use shuffles.
    asm("" : "+m"(products));

    const auto& head = network.heads[inputs.head];
    // Four sums take turns, since each multiplication waits for the last in its sum.
    __m512i first = _mm512_load_si512(head.biases.data());
    __m512i second{};
    __m512i third{};
    __m512i fourth{};
#pragma GCC unroll 64
    for (std::size_t group = 0; group < products.size(); ++group) {
        const __m512i sum = _mm512_dpbusd_epi32(first, _mm512_set1_epi32(products[group]),
                                                _mm512_load_si512(head.weights[group].data()));
        first = second;
        second = third;
        third = fourth;
        fourth = sum;
    }
    __m512i hidden = _mm512_add_epi32(_mm512_add_epi32(first, second), _mm512_add_epi32(third, fourth));
    hidden =
        _mm512_min_epi32(_mm512_max_epi32(hidden, _mm512_setzero_si512()), _mm512_set1_epi32(hidden_ceiling));
    return inputs.score(
        _mm512_reduce_add_epi32(_mm512_madd_epi16(hidden, _mm512_load_si512(head.output_weights.data()))));
}

}  // namespace parlour::nets::avx512

#pragma GCC diagnostic pop
#endif
