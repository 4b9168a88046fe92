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

/// Sixteen sums of `WeightPair`s.
struct PairSums {
    __m256i words;
    __m256i rights;

    [[PARLOUR_AVX2]] void add(__m256i pairs) {
        // Otherwise g++ loads them twice.
        asm("" : "+x"(pairs));
        words = _mm256_add_epi16(words, pairs);
        rights = _mm256_add_epi16(rights, _mm256_srai_epi16(pairs, 8));
        // Otherwise g++ puts the additions off, and spills what they would add.
        asm("" : "+x"(words), "+x"(rights));
    }

    [[PARLOUR_AVX2]] __m256i products() const {
        const __m256i lefts = _mm256_sub_epi16(words, _mm256_slli_epi16(rights, 8));
        return _mm256_mulhrs_epi16(_mm256_mullo_epi16(clipped(lefts), clipped(rights)),
                                   _mm256_set1_epi16(1 << (15 - product_shift)));
    }

    [[PARLOUR_AVX2]] static __m256i clipped(__m256i sums) {
        return _mm256_max_epi16(_mm256_min_epi16(sums, _mm256_set1_epi16(sum_unit)), _mm256_setzero_si256());
    }
};

/// Adds four products, each times its weight, to each of eight hidden units.
[[PARLOUR_AVX2]] inline __m256i add_weighed(__m256i hidden, __m256i products, const void* weights) {
    const __m256i pairs = _mm256_maddubs_epi16(products, load(weights));
    return _mm256_add_epi32(hidden, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}

[[PARLOUR_AVX2]] inline __m256i activated(__m256i hidden) {
    return _mm256_min_epi32(_mm256_max_epi32(hidden, _mm256_setzero_si256()),
                            _mm256_set1_epi32(hidden_ceiling));
}

/// The parts of an output. A unit and its weight each fit in sixteen bits.
[[PARLOUR_AVX2]] inline __m256i output_of(__m256i low, __m256i high,
                                          const std::array<std::int32_t, hidden_units>& weights) {
    return _mm256_add_epi32(_mm256_madd_epi16(activated(low), load(weights.data())),
                            _mm256_madd_epi16(activated(high), load(&weights[8])));
}

/// Sums the lanes of the first output and of the last side by side. They may be the same output.
template <Shape Size>
[[PARLOUR_AVX2]] Outputs<Size> sums_of(__m256i first, __m256i last) {
    static_assert(Size.outputs <= 2);
    const __m256i both =
        _mm256_add_epi32(_mm256_unpacklo_epi32(first, last), _mm256_unpackhi_epi32(first, last));
    const __m128i halves = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
    const long long pair = _mm_cvtsi128_si64(_mm_add_epi32(halves, _mm_shuffle_epi32(halves, 0x4E)));
    Outputs<Size> sums;
    sums.back() = static_cast<int>(pair >> 32);
    sums.front() = static_cast<int>(pair);
    return sums;
}

template <Shape Size>
[[PARLOUR_AVX2]] Outputs<Size> evaluate(const Network<Size>& network, const Inputs<Size>& inputs,
                                        Products<Size>& products) {
    // As many as the registers hold.
    constexpr std::size_t vectors = 4;
    for (std::size_t lane = 0; lane < Size.products(); lane += 16 * vectors) {
        std::array<PairSums, vectors> first_layer;
#pragma GCC unroll 4
        for (PairSums& sums : first_layer) {
            sums = PairSums{_mm256_set1_epi16(network.first_sum), _mm256_setzero_si256()};
        }
#pragma GCC unroll 32
        for (std::size_t pick = 0; pick < Size.picks; ++pick) {
            const WeightPair* const pairs = &network.rows[inputs.row_in_turn(pick)][lane];
#pragma GCC unroll 4
            for (std::size_t index = 0; index < vectors; ++index) {
                first_layer[index].add(load(pairs + 16 * index));
            }
        }
#pragma GCC unroll 2
        for (std::size_t index = 0; index < vectors; index += 2) {
            const __m256i bytes =
                _mm256_packus_epi16(first_layer[index].products(), first_layer[index + 1].products());
            _mm256_store_si256(reinterpret_cast<__m256i*>(&products.lanes[lane + 16 * index]),
                               _mm256_permute4x64_epi64(bytes, 0xD8));
        }
    }

    const auto& head = network.heads[inputs.head];
    __m256i low = load(head.biases.data());
    __m256i high = load(&head.biases[8]);
#pragma GCC unroll 32
    for (std::size_t group = 0; group < head.weights.size(); ++group) {
        const __m256i four = _mm256_set1_epi32(products.four(group));
        low = add_weighed(low, four, head.weights[group].data());
        high = add_weighed(high, four, &head.weights[group][8]);
        // As in `PairSums::add`.
        asm("" : "+x"(low), "+x"(high));
    }
    return inputs.outputs(sums_of<Size>(output_of(low, high, head.output_weights.front()),
                                        output_of(low, high, head.output_weights.back())));
}

}  // namespace parlour::nets::avx2
#endif
