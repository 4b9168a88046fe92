#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "base/cpu.hpp"
#include "nets/network.hpp"

#ifdef PARLOUR_AVX2
#include <immintrin.h>
#endif

// Sowing changes most houses, and a man stands on two lines of sixteen, so the rows are summed afresh each
// time. That keeps the sums in registers, and a position a plain value.
namespace parlour::nets {

/// The mover's score.
template <Shape Size>
int evaluate(portable::Cpu /*cpu*/, const Network<Size>& network, const Inputs<Size>& inputs) {
    std::array<std::int16_t, Size.width> sums{};
    for (const std::uint16_t row : inputs.rows) {
        for (std::size_t lane = 0; lane < Size.width; ++lane) {
            sums[lane] = static_cast<std::int16_t>(sums[lane] + network.rows[row][lane]);
        }
    }
    const auto& head = network.heads[inputs.head];
    const auto product = [&sums](std::size_t lane) {
        const int left = std::clamp<int>(sums[lane], 0, sum_unit);
        const int right = std::clamp<int>(sums[lane + Size.products()], 0, sum_unit);
        return (left * right + (1 << (product_shift - 1))) >> product_shift;
    };
    // A hidden unit is summed in two parts, which take turns at pairs of products and saturate.
    std::array<std::array<int, hidden_units>, 2> parts{};
    for (std::size_t lane = 0; lane < Size.products(); lane += 2) {
        const int first = product(lane);
        const int second = product(lane + 1);
        for (std::size_t unit = 0; unit < hidden_units && first + second != 0; ++unit) {
            const auto& weights = head.weights[lane / 4][unit];
            int& part = parts[lane / 2 % 2][unit];
            part = std::clamp<int>(part + first * weights[lane % 4] + second * weights[lane % 4 + 1],
                                   INT16_MIN, INT16_MAX);
        }
    }
    int output = 0;
    for (std::size_t unit = 0; unit < hidden_units; ++unit) {
        const int hidden = head.biases[unit] + parts[0][unit] + parts[1][unit];
        output += std::clamp(hidden, 0, hidden_ceiling) * head.output_weights[unit];
    }
    return inputs.material + output / (hidden_unit * output_unit);
}

#ifdef PARLOUR_AVX2
namespace avx2_steps {

[[PARLOUR_AVX2]] inline __m256i load(const void* bytes) {
    return _mm256_load_si256(static_cast<const __m256i*>(bytes));
}

/// Sixteen products. A negative one is left for the packing into bytes to clip.
[[PARLOUR_AVX2]] inline __m256i multiply(__m256i left, __m256i right) {
    const __m256i one = _mm256_set1_epi16(sum_unit);
    left = _mm256_max_epi16(_mm256_min_epi16(left, one), _mm256_setzero_si256());
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(left, 15 - product_shift), _mm256_min_epi16(right, one));
}

/// Adds four products, each times its weight, to the two parts of each of eight hidden units.
[[PARLOUR_AVX2]] inline __m256i add_weighed(__m256i parts, __m256i products, const void* weights) {
    return _mm256_adds_epi16(parts, _mm256_maddubs_epi16(products, load(weights)));
}

[[PARLOUR_AVX2]] inline __m256i outputs_of(__m256i parts, const void* biases, const void* weights) {
    __m256i hidden = _mm256_add_epi32(_mm256_madd_epi16(parts, _mm256_set1_epi16(1)), load(biases));
    hidden = _mm256_max_epi32(hidden, _mm256_setzero_si256());
    // A unit and its weight each fit in sixteen bits.
    return _mm256_madd_epi16(_mm256_min_epi32(hidden, _mm256_set1_epi32(hidden_ceiling)), load(weights));
}

[[PARLOUR_AVX2]] inline int sum_of(__m256i lanes) {
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1)));
}

}  // namespace avx2_steps

/// The same number as the portable path gives.
template <Shape Size>
[[PARLOUR_AVX2, gnu::noinline]] int evaluate(avx2::Cpu /*cpu*/, const Network<Size>& network,
                                             const Inputs<Size>& inputs) {
    using namespace avx2_steps;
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
    __m256i low{};
    __m256i high{};
#pragma GCC unroll 32
    for (std::size_t group = 0; group < products.size(); ++group) {
        const __m256i four = _mm256_set1_epi32(products[group]);
        low = add_weighed(low, four, head.weights[group].data());
        high = add_weighed(high, four, &head.weights[group][8]);
    }
    const int output =
        sum_of(_mm256_add_epi32(outputs_of(low, head.biases.data(), head.output_weights.data()),
                                outputs_of(high, &head.biases[8], &head.output_weights[8])));
    return inputs.material + output / (hidden_unit * output_unit);
}
#endif

}  // namespace parlour::nets
