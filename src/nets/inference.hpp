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
Outputs<Size> evaluate(const Network<Size>& network, const Inputs<Size>& inputs, Products<Size>& products) {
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

/// Gives a network's outputs, which are the same in every instruction set.
template <Shape Size>
class Kernel {
public:
    explicit Kernel([[maybe_unused]] InstructionSet set) {
#ifdef __x86_64__
        if (set >= InstructionSet::avx2) {
            evaluate_ = set == InstructionSet::avx2 ? avx2::evaluate<Size> : avx512::evaluate<Size>;
        }
#elif defined(__aarch64__)
        if (set == InstructionSet::neon) {
            evaluate_ = neon::evaluate<Size>;
        }
#endif
    }

    Outputs<Size> operator()(const Network<Size>& network, const Inputs<Size>& inputs) const {
        Products<Size> products;
        return evaluate_(network, inputs, products);
    }

    /// Also gives the products, for a `Readout`.
    Outputs<Size> operator()(const Network<Size>& network, const Inputs<Size>& inputs,
                             Products<Size>& products) const {
        return evaluate_(network, inputs, products);
    }

private:
    Outputs<Size> (*evaluate_)(const Network<Size>&, const Inputs<Size>&,
                               Products<Size>&) = portable::evaluate<Size>;
};

}  // namespace parlour::nets
