#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "nets/network.hpp"

#ifdef __aarch64__
#include <arm_neon.h>

// Only what every arm64 processor has. The dot product instructions are an extension.
namespace parlour::nets::neon {

/// Eight products.
inline uint8x8_t multiply(int16x8_t left, int16x8_t right) {
    const int16x8_t one = vdupq_n_s16(sum_unit);
    left = vmaxq_s16(vminq_s16(left, one), vdupq_n_s16(0));
    return vqmovun_s16(vqrdmulhq_s16(vshlq_n_s16(left, 15 - product_shift), vminq_s16(right, one)));
}

template <Shape Size>
int evaluate(const Network<Size>& network, const Inputs<Size>& inputs) {
    constexpr std::size_t vectors = 8;
    std::array<std::uint32_t, Size.products() / 4> products;
    for (std::size_t lane = 0; lane < Size.products(); lane += 8 * vectors) {
        std::array<int16x8_t, vectors> left{};
        std::array<int16x8_t, vectors> right{};
        for (const std::uint16_t row : inputs.rows) {
#pragma GCC unroll 8
            for (std::size_t index = 0; index < vectors; ++index) {
                const std::int16_t* const weights = &network.rows[row][lane + 8 * index];
                left[index] = vaddq_s16(left[index], vld1q_s16(weights));
                right[index] = vaddq_s16(right[index], vld1q_s16(weights + Size.products()));
            }
        }
#pragma GCC unroll 8
        for (std::size_t index = 0; index < vectors; ++index) {
            vst1_u32(&products[lane / 4 + 2 * index],
                     vreinterpret_u32_u8(multiply(left[index], right[index])));
        }
    }
    const auto& head = network.heads[inputs.head];
    // Each holds two units, in two halves each.
    std::array<int32x4_t, hidden_units / 2> halves{};
    for (std::size_t group = 0; group < products.size(); group += 2) {
        const int8x8_t four = vreinterpret_s8_u32(vdup_n_u32(products[group]));
        const int8x8_t next_four = vreinterpret_s8_u32(vdup_n_u32(products[group + 1]));
#pragma GCC unroll 8
        for (std::size_t pair = 0; pair < halves.size(); ++pair) {
            const int16x8_t weighed = vmull_s8(four, vld1_s8(head.weights[group][2 * pair].data()));
            halves[pair] =
                vpadalq_s16(halves[pair],
                            vmlal_s8(weighed, next_four, vld1_s8(head.weights[group + 1][2 * pair].data())));
        }
    }
    int32x4_t outputs = vdupq_n_s32(0);
#pragma GCC unroll 4
    for (std::size_t unit = 0; unit < hidden_units; unit += 4) {
        int32x4_t hidden =
            vaddq_s32(vpaddq_s32(halves[unit / 2], halves[unit / 2 + 1]), vld1q_s32(&head.biases[unit]));
        hidden = vminq_s32(vmaxq_s32(hidden, vdupq_n_s32(0)), vdupq_n_s32(hidden_ceiling));
        outputs = vmlaq_s32(outputs, hidden, vld1q_s32(&head.output_weights[unit]));
    }
    return inputs.score(vaddvq_s32(outputs));
}

}  // namespace parlour::nets::neon
#endif
