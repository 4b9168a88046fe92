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

template <Shape Size>
int evaluate(const Network<Size>& network, const Inputs<Size>& inputs) {
    std::array<std::int16_t, Size.width> sums{};
    for (const std::uint16_t row : inputs.rows) {
        for (std::size_t lane = 0; lane < Size.width; ++lane) {
            sums[lane] = static_cast<std::int16_t>(sums[lane] + network.rows[row][lane]);
        }
    }
    const auto& head = network.heads[inputs.head];
    std::array<std::int32_t, hidden_units> hidden = head.biases;
    for (std::size_t lane = 0; lane < Size.products(); ++lane) {
        const int left = std::clamp<int>(sums[lane], 0, sum_unit);
        const int right = std::clamp<int>(sums[lane + Size.products()], 0, sum_unit);
        const int product = (left * right + (1 << (product_shift - 1))) >> product_shift;
        for (std::size_t unit = 0; unit < hidden_units && product != 0; ++unit) {
            hidden[unit] += product * head.weights[lane / 4][unit][lane % 4];
        }
    }
    int output = 0;
    for (std::size_t unit = 0; unit < hidden_units; ++unit) {
        output += std::clamp(hidden[unit], 0, hidden_ceiling) * head.output_weights[unit];
    }
    return inputs.score(output);
}

}  // namespace portable

/// Gives the mover's score, which is the same in every instruction set.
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

    int operator()(const Network<Size>& network, const Inputs<Size>& inputs) const {
        return evaluate_(network, inputs);
    }

private:
    int (*evaluate_)(const Network<Size>&, const Inputs<Size>&) = portable::evaluate<Size>;
};

}  // namespace parlour::nets
