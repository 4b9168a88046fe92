#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>

#include "base/bits.hpp"
#include "base/random.hpp"
#include "nets/inference.hpp"

namespace parlour::train {

/// The chance of winning, a draw counting half, at these log odds.
inline float chance_at(float odds) {
    return 1 / (1 + std::exp(-odds));
}

/// A network in floating point. A gradient has the same shape.
template <nets::Shape Size>
struct alignas(64) Model {
    static constexpr std::size_t products = Size.products();
    static constexpr float hidden_ceiling = static_cast<float>(nets::hidden_ceiling) / nets::hidden_unit;

    using Network = nets::Network<Size>;
    using Outputs = std::array<float, Size.outputs>;

    struct Head {
        std::array<std::array<float, products>, nets::hidden_units> weights;
        std::array<float, nets::hidden_units> biases;
        std::array<std::array<float, nets::hidden_units>, Size.outputs> output_weights;
    };

    /// What a forward pass leaves for the backward one.
    struct alignas(64) Trace {
        std::array<float, Size.width> sums;
        std::array<float, Model::products> products;
        std::array<float, nets::hidden_units> hidden;
    };

    std::array<std::array<float, Size.width>, Size.rows> rows;
    std::array<Head, Size.heads> heads;

    /// Every sum starts within its clipping, and the output at nothing, so that the first games are played
    /// on material alone.
    void randomise(Random& random) {
        const auto fill = [&random](auto& values, float mean, float spread) {
            for (float& value : values) {
                value = mean + spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
            }
        };
        for (auto& row : rows) {
            fill(row, 0.3F / Size.picks, 0.1F);
        }
        for (Head& head : heads) {
            // Units begin in pairs that cancel. From outputs of zero, all would take the same sign.
            for (std::size_t unit = 0; unit < nets::hidden_units; unit += 2) {
                fill(head.weights[unit], 0, 0.3F);
                head.weights[unit + 1] = head.weights[unit];
                head.output_weights[0][unit] = 0.3F;
                head.output_weights[0][unit + 1] = -0.3F;
            }
            head.biases.fill(0.3F);
        }
    }

    /// The reverse of `quantise`.
    void copy(const Network& network, const Outputs& scales) {
        for (std::size_t row = 0; row < Size.rows; ++row) {
            for (std::size_t lane = 0; lane < products; ++lane) {
                const nets::WeightPair pair = network.rows[row][lane];
                rows[row][lane] = static_cast<float>(pair.left()) / nets::sum_unit;
                rows[row][lane + products] = static_cast<float>(pair.right()) / nets::sum_unit;
            }
        }
        for_each_head_weight(*this, network, scales, [](float& value, auto integer, float unit) {
            value = static_cast<float>(integer) / unit;
        });
    }

    /// From a network if there is one, and otherwise from the seed.
    void begin(const Network* first, const Outputs& scales, std::uint64_t seed) {
        if (Random random(seed); first == nullptr) {
            randomise(random);
        } else {
            copy(*first, scales);
        }
    }

    /// Gives a network this share of each weight. That makes sense only if the model began as that network.
    void average_with(const Network& network, const Outputs& scales, float share) {
        const auto other = std::make_unique<Model>();
        other->copy(network, scales);
        const auto average = [share](float /*largest*/, auto& weights, const auto& others) {
            std::ranges::transform(weights, others, weights.begin(),
                                   [share](float own, float its) { return std::lerp(own, its, share); });
        };
        for_each_array(average, scales, *this, *other);
    }

    /// The score leaves the material out.
    Outputs forward(const nets::Inputs<Size>& inputs, Trace& trace) const {
        for (std::size_t lane = 0; lane < Size.width; ++lane) {
            float sum = 0;
#pragma GCC unroll 32
            for (const std::uint16_t row : inputs.rows) {
                sum += rows[row][lane];
            }
            trace.sums[lane] = std::min(std::max(sum, 0.0F), 1.0F);
        }
        return forward_from_sums(heads[inputs.head], trace);
    }

    /// The same with the rows of this model's quantised form, which are a quarter as much to read.
    Outputs forward(const Network& network, const nets::Inputs<Size>& inputs, Trace& trace) const {
        const auto sums = nets::portable::first_layer(network, inputs);
        for (std::size_t lane = 0; lane < Size.width; ++lane) {
            trace.sums[lane] = static_cast<float>(sums[lane]) / nets::sum_unit;
        }
        return forward_from_sums(heads[inputs.head], trace);
    }

    /// Adds to `gradient` that of a loss which has these slopes in the outputs.
    void backward(const nets::Inputs<Size>& inputs, const Trace& trace, const Outputs& slopes,
                  Model& gradient) const {
        const Head& head = heads[inputs.head];
        Head& head_gradient = gradient.heads[inputs.head];
        alignas(64) std::array<float, nets::hidden_units> by_unit{};
        for (std::size_t output = 0; output < Size.outputs; ++output) {
            for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
                head_gradient.output_weights[output][unit] += slopes[output] * trace.hidden[unit];
                by_unit[unit] += slopes[output] * head.output_weights[output][unit];
            }
        }
        // Which units are unclipped is too random for a branch.
        std::uint64_t unclipped_units = 0;
        for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
            const float room = trace.hidden[unit] * (hidden_ceiling - trace.hidden[unit]);
            unclipped_units |= std::uint64_t{room > 0} << unit;
        }
        alignas(64) std::array<float, products> by_product{};
        for (const int unit : EachBit(unclipped_units)) {
            head_gradient.biases[unit] += by_unit[unit];
            for (std::size_t lane = 0; lane < products; ++lane) {
                by_product[lane] += by_unit[unit] * head.weights[unit][lane];
                head_gradient.weights[unit][lane] += by_unit[unit] * trace.products[lane];
            }
        }

        const auto unclipped = [](float sum) { return sum * (1 - sum) > 0 ? 1.0F : 0.0F; };
        alignas(64) std::array<float, Size.width> by_sum;
        for (std::size_t lane = 0; lane < products; ++lane) {
            const float left = trace.sums[lane];
            const float right = trace.sums[lane + products];
            by_sum[lane] = by_product[lane] * right * unclipped(left);
            by_sum[lane + products] = by_product[lane] * left * unclipped(right);
        }
        for (const std::uint16_t row : inputs.rows) {
            for (std::size_t lane = 0; lane < Size.width; ++lane) {
                gradient.rows[row][lane] += by_sum[lane];
            }
        }
    }

    /// Calls `visit` with the largest size that fits its integer, and each array of each of the models.
    template <typename Visit, typename... Models>
    static void for_each_array(Visit visit, const Outputs& scales, Models&... models) {
        for (std::size_t row = 0; row < Size.rows; ++row) {
            visit(127.0F / nets::sum_unit, models.rows[row]...);
        }
        for (std::size_t head = 0; head < Size.heads; ++head) {
            for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
                visit(127.0F / nets::weight_unit, models.heads[head].weights[unit]...);
            }
            visit(4 * hidden_ceiling, models.heads[head].biases...);
            for (std::size_t output = 0; output < Size.outputs; ++output) {
                visit(static_cast<float>(nets::largest_output_weight) / (nets::output_unit * scales[output]),
                      models.heads[head].output_weights[output]...);
            }
        }
    }

    /// In integers, where each output of 1 is its scale.
    void quantise(Network& network, const Outputs& scales) const {
        for (std::size_t row = 0; row < Size.rows; ++row) {
            for (std::size_t lane = 0; lane < products; ++lane) {
                network.rows[row][lane] =
                    nets::WeightPair::of(nearest(rows[row][lane] * nets::sum_unit),
                                         nearest(rows[row][lane + products] * nets::sum_unit));
            }
        }
        for_each_head_weight(*this, network, scales,
                             []<typename Integer>(float value, Integer& integer, float unit) {
                                 integer = static_cast<Integer>(nearest(value * unit));
                             });
    }

    std::unique_ptr<Network> quantised(const Outputs& scales) const {
        auto network = std::make_unique<Network>();
        quantise(*network, scales);
        return network;
    }

private:
    /// Unlike `std::lround`, this is vectorised.
    static int nearest(float value) { return static_cast<int>(value + std::copysign(0.5F, value)); }

    static Outputs forward_from_sums(const Head& head, Trace& trace) {
        for (std::size_t lane = 0; lane < products; ++lane) {
            trace.products[lane] = trace.sums[lane] * trace.sums[lane + products];
        }
        for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
            float sum = head.biases[unit];
            for (std::size_t lane = 0; lane < products; ++lane) {
                sum += head.weights[unit][lane] * trace.products[lane];
            }
            trace.hidden[unit] = std::min(std::max(sum, 0.0F), hidden_ceiling);
        }
        Outputs outputs{};
        for (std::size_t output = 0; output < Size.outputs; ++output) {
            for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
                outputs[output] += trace.hidden[unit] * head.output_weights[output][unit];
            }
        }
        return outputs;
    }

    /// Calls `visit` with each weight of the heads, its integer, and the integer that stands for 1.
    static void for_each_head_weight(auto& model, auto& network, const Outputs& scales, auto visit) {
        for (std::size_t index = 0; index < Size.heads; ++index) {
            auto& head = model.heads[index];
            auto& integers = network.heads[index];
            for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
                for (std::size_t lane = 0; lane < products; ++lane) {
                    visit(head.weights[unit][lane], integers.weights[lane / 4][unit][lane % 4],
                          nets::weight_unit);
                }
                visit(head.biases[unit], integers.biases[unit], nets::hidden_unit);
                for (std::size_t output = 0; output < Size.outputs; ++output) {
                    visit(head.output_weights[output][unit], integers.output_weights[output][unit],
                          scales[output] * nets::output_unit);
                }
            }
        }
    }
};

}  // namespace parlour::train
