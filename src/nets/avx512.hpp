#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/cpu.hpp"
#include "nets/avx2.hpp"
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

    [[PARLOUR_AVX512]] PairSums operator+(const PairSums& other) const {
        return {_mm512_add_epi16(words, other.words), _mm512_add_epi16(rights, other.rights)};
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

/// Sixty-four products. Each quarter has eight of the first half, and then eight of the second.
struct PackedProducts {
    __m512i bytes;

    template <Shape Size>
    [[PARLOUR_AVX512, gnu::always_inline]] void sum(const Network<Size>& network, const Inputs<Size>& inputs,
                                                    std::size_t first_lane) {
        // The rows take turns between two sums, since each addition waits for the last in its sum.
        const __m512i zero = _mm512_setzero_si512();
        std::array low{PairSums{_mm512_set1_epi16(network.first_sum), zero}, PairSums{zero, zero}};
        std::array high = low;
#pragma GCC unroll 32
        for (std::size_t pick = 0; pick < Size.picks; ++pick) {
            const WeightPair* row = network.rows[inputs.row_in_turn(pick)].data();
            // Every pass then shares the row's address.
            asm("" : "+r"(row));
            low[pick % 2].add(_mm512_load_si512(row + first_lane));
            high[pick % 2].add(_mm512_load_si512(row + first_lane + 32));
        }
        bytes = _mm512_packus_epi16((low[0] + low[1]).products(), (high[0] + high[1]).products());
    }

    [[PARLOUR_AVX512]] void store(void* lanes) const {
        _mm512_store_si512(lanes, _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), bytes));
    }
};

/// The hidden units, as parts that take turns, since each multiplication waits for the last in its part.
class HiddenSums {
public:
    [[PARLOUR_AVX512]] explicit HiddenSums(const void* biases) { parts_[0] = _mm512_load_si512(biases); }

    /// With the weights of their sixteen groups. Shuffles give each group sooner than a store and loads
    /// would.
    template <std::size_t Quarter = 0>
    [[PARLOUR_AVX512]] void add(const PackedProducts& products, const auto* weights) {
        const __m512i groups = _mm512_shuffle_i32x4(products.bytes, products.bytes, 0x55 * Quarter);
        constexpr int part = 4 * Quarter % turns;
        add_group(part, spread<0>(groups), &weights[2 * Quarter]);
        add_group(part + 1, spread<1>(groups), &weights[2 * Quarter + 1]);
        add_group(part + 2, spread<2>(groups), &weights[2 * Quarter + 8]);
        add_group(part + 3, spread<3>(groups), &weights[2 * Quarter + 9]);
        if constexpr (Quarter < 3) {
            add<Quarter + 1>(products, weights);
        }
    }

    /// To be called once.
    [[PARLOUR_AVX512]] __m512i activated() {
#pragma GCC unroll 8
        for (int part = turns - 1; part > 0; --part) {
            parts_[(part - 1) / 2] = _mm512_add_epi32(parts_[(part - 1) / 2], parts_[part]);
        }
        return _mm512_min_epi32(_mm512_max_epi32(parts_[0], _mm512_setzero_si512()),
                                _mm512_set1_epi32(hidden_ceiling));
    }

private:
    static constexpr int turns = 8;

    /// One of the four groups that every quarter holds. Unoptimised, g++ 12 can refuse the form for integers.
    template <int Group>
    [[PARLOUR_AVX512]] static __m512i spread(__m512i groups) {
        return _mm512_castps_si512(_mm512_permute_ps(_mm512_castsi512_ps(groups), 0x55 * Group));
    }

    [[PARLOUR_AVX512]] void add_group(int part, __m512i four, const void* weights) {
        parts_[part] = _mm512_dpbusd_epi32(parts_[part], four, _mm512_load_si512(weights));
    }

    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template would drop the type's attributes.
    __m512i parts_[turns]{};
};

/// The parts of an output.
[[PARLOUR_AVX512]] inline __m256i output_of(__m512i hidden,
                                            const std::array<std::int32_t, hidden_units>& weights) {
    const __m512i weighed = _mm512_madd_epi16(hidden, _mm512_load_si512(weights.data()));
    return _mm256_add_epi32(_mm512_castsi512_si256(weighed), _mm512_extracti64x4_epi64(weighed, 1));
}

template <Shape Size>
[[PARLOUR_AVX512]] Outputs<Size> evaluate(const Network<Size>& network, const Inputs<Size>& inputs,
                                          Products<Size>& products) {
    constexpr std::size_t passes = Size.products() / 64;
    std::array<PackedProducts, passes> packed;
#pragma GCC unroll 4
    for (std::size_t pass = 0; pass < passes; ++pass) {
        packed[pass].sum(network, inputs, 64 * pass);
    }
    // The head comes after all the passes. Between them, it would fill the processor's queues while it
    // waited.
    const auto& head = network.heads[inputs.head];
    HiddenSums units(head.biases.data());
#pragma GCC unroll 4
    for (std::size_t pass = 0; pass < passes; ++pass) {
        units.add(packed[pass], &head.weights[16 * pass]);
        packed[pass].store(&products.lanes[64 * pass]);
    }
    const __m512i hidden = units.activated();
    return inputs.outputs(avx2::sums_of<Size>(output_of(hidden, head.output_weights.front()),
                                              output_of(hidden, head.output_weights.back())));
}

}  // namespace parlour::nets::avx512

#pragma GCC diagnostic pop
#endif
