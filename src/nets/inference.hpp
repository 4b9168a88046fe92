#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "base/cpu.hpp"
#include "nets/avx2.hpp"
#include "nets/avx512.hpp"
#include "nets/neon.hpp"
#include "nets/network.hpp"

// Sowing changes most houses, and a man stands on two lines of sixteen, so the rows are summed afresh each
// time. That keeps the sums in registers, and a position a plain value.
namespace parlour::nets {

namespace portable {

/// The first layer's sums, clipped: the left of each product, and then the right of each.
template <Shape Size>
std::array<std::int16_t, Size.width> first_layer(const Network<Size>& network, const Inputs<Size>& inputs) {
    std::array<std::int16_t, Size.width> sums;
    for (std::size_t lane = 0; lane < Size.products(); ++lane) {
        std::int16_t words = network.first_sum;
        std::int16_t right = 0;
#pragma GCC unroll 32
        for (const std::uint16_t row : inputs.rows) {
            const WeightPair& pair = network.rows[row][lane];
            words = static_cast<std::int16_t>(words + pair.word);
            right = static_cast<std::int16_t>(right + pair.right());
        }
        const auto left = static_cast<std::int16_t>(words - 256 * right);
        sums[lane] = std::clamp<std::int16_t>(left, 0, sum_unit);
        sums[lane + Size.products()] = std::clamp<std::int16_t>(right, 0, sum_unit);
    }
    return sums;
}

template <Shape Size>
[[gnu::noinline]] Outputs<Size> evaluate(const Network<Size>& network, const Inputs<Size>& inputs,
                                         Products<Size>& products) {
    const auto sums = first_layer(network, inputs);
    const auto& head = network.heads[inputs.head];
    std::array<std::int32_t, hidden_units> hidden = head.biases;
    for (std::size_t lane = 0; lane < Size.products(); ++lane) {
        const int product =
            (sums[lane] * sums[lane + Size.products()] + (1 << (product_shift - 1))) >> product_shift;
        products.lanes[lane] = static_cast<std::uint8_t>(product);
        for (std::size_t unit = 0; unit < hidden_units && product != 0; ++unit) {
            hidden[unit] += product * head.weights[lane / 4][unit][lane % 4];
        }
    }
    Outputs<Size> outputs{};
    for (std::size_t output = 0; output < Size.outputs; ++output) {
        for (std::size_t unit = 0; unit < hidden_units; ++unit) {
            outputs[output] +=
                std::clamp(hidden[unit], 0, hidden_ceiling) * head.output_weights[output][unit];
        }
    }
    return inputs.outputs(outputs);
}

}  // namespace portable

/// Gives a network's outputs, which are the same in every instruction set. The choice is a branch and not a
/// pointer, so that `Cpu::run` can inline the path.
template <Shape Size>
class Kernel {
public:
    explicit Kernel(InstructionSet set) : set_(set) {}

    Outputs<Size> operator()(const Network<Size>& network, const Inputs<Size>& inputs) const {
        Products<Size> products;
        return (*this)(network, inputs, products);
    }

    /// Also gives the products, for a `Readout`.
    Outputs<Size> operator()(const Network<Size>& network, const Inputs<Size>& inputs,
                             Products<Size>& products) const {
#ifdef __x86_64__
        if (set_ == InstructionSet::avx512) {
            return avx512::evaluate(network, inputs, products);
        }
        if (set_ == InstructionSet::avx2) {
            return avx2::evaluate(network, inputs, products);
        }
#elif defined(__aarch64__)
        if (set_ == InstructionSet::neon) {
            return neon::evaluate(network, inputs, products);
        }
#endif
        return portable::evaluate(network, inputs, products);
    }

private:
    InstructionSet set_;
};

}  // namespace parlour::nets
