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

/// Thirty-two sums of `WeightPair`s.
struct PairSums {
    __m512i words;
    __m512i rights;

    [[PARLOUR_AVX512]] void add(__m512i pairs) {
        // Otherwise g++ loads them twice.
        asm("" : "+v"(pairs));
        words = _mm512_add_epi16(words, pairs);
        rights = _mm512_add_epi16(rights, _mm512_srai_epi16(pairs, 8));
        // Otherwise g++ puts the additions off, and spills what they would add.
        asm("" : "+v"(words), "+v"(rights));
    }

    [[PARLOUR_AVX512]] __m512i products() const {
        const __m512i lefts = _mm512_sub_epi16(words, _mm512_slli_epi16(rights, 8));
        return _mm512_mulhrs_epi16(_mm512_mullo_epi16(clipped(lefts), clipped(rights)),
                                   _mm512_set1_epi16(1 << (15 - product_shift)));
    }

    [[PARLOUR_AVX512]] static __m512i clipped(__m512i sums) {
        return _mm512_max_epi16(_mm512_min_epi16(sums, _mm512_set1_epi16(sum_unit)), _mm512_setzero_si512());
    }
};

template <Shape Size>
[[PARLOUR_AVX512]] Outputs<Size> evaluate(const Network<Size>& network, const Inputs<Size>& inputs,
                                          Products<Size>& products) {
    // There are registers for all the sums, so each row is visited once.
    constexpr std::size_t vectors = Size.products() / 32;
    std::array<PairSums, vectors> first_layer;
#pragma GCC unroll 8
    for (PairSums& sums : first_layer) {
        sums = PairSums{_mm512_set1_epi16(network.first_sum), _mm512_setzero_si512()};
    }
#pragma GCC unroll 32
    for (const std::uint16_t row : inputs.rows) {
        const WeightPair* const pairs = network.rows[row].data();
#pragma GCC unroll 8
        for (std::size_t index = 0; index < vectors; ++index) {
            first_layer[index].add(_mm512_load_si512(pairs + 32 * index));
        }
    }
#pragma GCC unroll 4
    for (std::size_t index = 0; index < vectors; index += 2) {
        const __m512i bytes =
            _mm512_packus_epi16(first_layer[index].products(), first_layer[index + 1].products());
        _mm512_store_si512(&products.lanes[32 * index],
                           _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), bytes));
    }
    // Broadcasts from memory leave the vector units to the multiplications. The compiler would use shuffles.
    asm("" : "+m"(products));

    const auto& head = network.heads[inputs.head];
    // Several sums take turns, since each multiplication waits for the last in its sum.
    constexpr std::size_t turns = 8;
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template would drop the type's attributes.
    __m512i parts[turns]{_mm512_load_si512(head.biases.data())};
#pragma GCC unroll 64
    for (std::size_t group = 0; group < head.weights.size(); ++group) {
        parts[group % turns] =
            _mm512_dpbusd_epi32(parts[group % turns], _mm512_set1_epi32(products.four(group)),
                                _mm512_load_si512(head.weights[group].data()));
    }
#pragma GCC unroll 8
    for (std::size_t part = turns - 1; part > 0; --part) {
        parts[(part - 1) / 2] = _mm512_add_epi32(parts[(part - 1) / 2], parts[part]);
    }
    const __m512i hidden = _mm512_min_epi32(_mm512_max_epi32(parts[0], _mm512_setzero_si512()),
                                            _mm512_set1_epi32(hidden_ceiling));
    Outputs<Size> sums;
#pragma GCC unroll 2
    for (std::size_t output = 0; output < Size.outputs; ++output) {
        sums[output] = _mm512_reduce_add_epi32(
            _mm512_madd_epi16(hidden, _mm512_load_si512(head.output_weights[output].data())));
    }
    return inputs.outputs(sums);
}

}  // namespace parlour::nets::avx512

#pragma GCC diagnostic pop
#endif
