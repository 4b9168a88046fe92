#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "nets/network.hpp"

#ifdef __aarch64__
#include <arm_neon.h>

// Only what every arm64 processor has. The dot product instructions are an extension.
namespace parlour::nets::neon {

/// Eight products, from the sums of `WeightPair`s as words and of their high bytes.
inline uint8x8_t multiply(int16x8_t words, int16x8_t rights) {
    const auto clipped = [](int16x8_t sums) { return vqmovun_s16(vminq_s16(sums, vdupq_n_s16(sum_unit))); };
    const int16x8_t lefts = vsubq_s16(words, vshlq_n_s16(rights, 8));
    return vrshrn_n_u16(vmull_u8(clipped(lefts), clipped(rights)), product_shift);
}

template <Shape Size>
Outputs<Size> evaluate(const Network<Size>& network, const Inputs<Size>& inputs, Products<Size>& products) {
    constexpr std::size_t vectors = 8;
    std::array<std::uint32_t, Size.products() / 4> negated;
    for (std::size_t lane = 0; lane < Size.products(); lane += 8 * vectors) {
        std::array<int16x8_t, vectors> words;
        words.fill(vdupq_n_s16(network.first_sum));
        std::array<int16x8_t, vectors> rights{};
        for (const std::uint16_t row : inputs.rows) {
#pragma GCC unroll 8
            for (std::size_t index = 0; index < vectors; ++index) {
                const int16x8_t pairs = vld1q_s16(&network.rows[row][lane + 8 * index].word);
                words[index] = vaddq_s16(words[index], pairs);
                rights[index] = vsraq_n_s16(rights[index], pairs, 8);
            }
        }
#pragma GCC unroll 8
        for (std::size_t index = 0; index < vectors; ++index) {
            const uint8x8_t eight = multiply(words[index], rights[index]);
            vst1_u8(&products.lanes[lane + 8 * index], eight);
            // The multiplications below are signed, and only the negative of the largest product fits.
            vst1_u32(&negated[lane / 4 + 2 * index], vreinterpret_u32_u8(vsub_u8(vdup_n_u8(0), eight)));
        }
    }

    const auto& head = network.heads[inputs.head];
    // Each holds two units, in two halves each.
    std::array<int32x4_t, hidden_units / 2> halves{};
    for (std::size_t group = 0; group < negated.size(); group += 2) {
        const int8x8_t four = vreinterpret_s8_u32(vdup_n_u32(negated[group]));
        const int8x8_t next_four = vreinterpret_s8_u32(vdup_n_u32(negated[group + 1]));
#pragma GCC unroll 16
        for (std::size_t pair = 0; pair < halves.size(); ++pair) {
            const int16x8_t weighed = vmull_s8(four, vld1_s8(head.weights[group][2 * pair].data()));
            halves[pair] =
                vpadalq_s16(halves[pair],
                            vmlal_s8(weighed, next_four, vld1_s8(head.weights[group + 1][2 * pair].data())));
        }
    }
    Outputs<Size> sums{};
#pragma GCC unroll 8
    for (std::size_t unit = 0; unit < hidden_units; unit += 4) {
        int32x4_t hidden =
            vsubq_s32(vld1q_s32(&head.biases[unit]), vpaddq_s32(halves[unit / 2], halves[unit / 2 + 1]));
        hidden = vminq_s32(vmaxq_s32(hidden, vdupq_n_s32(0)), vdupq_n_s32(hidden_ceiling));
        for (std::size_t output = 0; output < Size.outputs; ++output) {
            sums[output] += vaddvq_s32(vmulq_s32(hidden, vld1q_s32(&head.output_weights[output][unit])));
        }
    }
    return inputs.outputs(sums);
}

}  // namespace parlour::nets::neon
#endif
