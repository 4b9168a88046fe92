#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/cpu.hpp"
#include "nets/network.hpp"

#ifdef PARLOUR_AVX2
#include <immintrin.h>

namespace parlour::nets::avx2 {

[[PARLOUR_AVX2]] inline __m256i load(const void* bytes) {
    return _mm256_load_si256(static_cast<const __m256i*>(bytes));
}

/// Sixteen products. A negative one is left for the packing into bytes to clip.
[[PARLOUR_AVX2]] inline __m256i multiply(__m256i left, __m256i right) {
    const __m256i one = _mm256_set1_epi16(sum_unit);
    left = _mm256_max_epi16(_mm256_min_epi16(left, one), _mm256_setzero_si256());
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(left, 15 - product_shift), _mm256_min_epi16(right, one));
}

/// Adds four products, each times its weight, to each of eight hidden units.
[[PARLOUR_AVX2]] inline __m256i add_weighed(__m256i hidden, __m256i products, const void* weights) {
    const __m256i pairs = _mm256_maddubs_epi16(products, load(weights));
    return _mm256_add_epi32(hidden, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}

[[PARLOUR_AVX2]] inline __m256i outputs_of(__m256i hidden, const void* weights) {
    hidden = _mm256_max_epi32(hidden, _mm256_setzero_si256());
    // A unit and its weight each fit in sixteen bits.
    return _mm256_madd_epi16(_mm256_min_epi32(hidden, _mm256_set1_epi32(hidden_ceiling)), load(weights));
}

[[PARLOUR_AVX2]] inline int sum_of(__m256i lanes) {
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1)));
}

template <Shape Size>
[[PARLOUR_AVX2]] int evaluate(const Network<Size>& network, const Inputs<Size>& inputs) {
    alignas(32) std::array<std::int32_t, Size.products() / 4> products;
    for (std::size_t lane = 0; lane < Size.products(); lane += 32) {
        __m256i left_low{};
        __m256i left_high{};
        __m256i right_low{};
        __m256i right_high{};
#pragma GCC unroll 32
        for (const std::uint16_t row : inputs.rows) {
            const std::int16_t* const weights = &network.rows[row][lane];
            left_low = _mm256_add_epi16(left_low, load(weights));
            left_high = _mm256_add_epi16(left_high, load(weights + 16));
            right_low = _mm256_add_epi16(right_low, load(weights + Size.products()));
            right_high = _mm256_add_epi16(right_high, load(weights + Size.products() + 16));
        }
        const __m256i bytes =
            _mm256_packus_epi16(multiply(left_low, right_low), multiply(left_high, right_high));
        _mm256_store_si256(reinterpret_cast<__m256i*>(&products[lane / 4]),
                           _mm256_permute4x64_epi64(bytes, 0xD8));
    }
    const auto& head = network.heads[inputs.head];
    __m256i low = load(head.biases.data());
    __m256i high = load(&head.biases[8]);
#pragma GCC unroll 32
    for (std::size_t group = 0; group < products.size(); ++group) {
        const __m256i four = _mm256_set1_epi32(products[group]);
        low = add_weighed(low, four, head.weights[group].data());
        high = add_weighed(high, four, &head.weights[group][8]);
    }
    return inputs.score(sum_of(_mm256_add_epi32(outputs_of(low, head.output_weights.data()),
                                                outputs_of(high, &head.output_weights[8]))));
}

}  // namespace parlour::nets::avx2
#endif
