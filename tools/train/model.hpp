#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>

#include "base/random.hpp"
#include "nets/network.hpp"

namespace parlour::train {

/// The chance of winning, a draw counting half, at these log odds.
inline float chance_at(float odds) {
    return 1 / (1 + std::exp(-odds));
}

/// A network in floating point, whose output is log odds. A gradient has the same shape.
template <nets::Shape Size>
struct alignas(64) Model {
    static constexpr std::size_t products = Size.products();
    static constexpr float hidden_ceiling = static_cast<float>(nets::hidden_ceiling) / nets::hidden_unit;

    struct Head {
        std::array<std::array<float, products>, nets::hidden_units> weights;
        std::array<float, nets::hidden_units> biases;
        std::array<float, nets::hidden_units> output_weights;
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
                head.output_weights[unit] = 0.3F;
                head.output_weights[unit + 1] = -0.3F;
            }
            head.biases.fill(0.3F);
        }
    }

    /// The reverse of `quantised`.
    void copy(const nets::Network<Size>& network, float score_per_odds) {
        for_each_weight(*this, network, score_per_odds, [](float& value, auto integer, float unit) {
            value = static_cast<float>(integer) / unit;
        });
    }

    /// From a network if there is one, and otherwise from the seed.
    void begin(const nets::Network<Size>* first, float score_per_odds, std::uint64_t seed) {
        if (Random random(seed); first == nullptr) {
            randomise(random);
        } else {
            copy(*first, score_per_odds);
        }
    }

    /// What the network adds to the material.
    float forward(const nets::Inputs<Size>& inputs, Trace& trace) const {
        for (std::size_t lane = 0; lane < Size.width; ++lane) {
            float sum = 0;
#pragma GCC unroll 32
            for (const std::uint16_t row : inputs.rows) {
                sum += rows[row][lane];
            }
            trace.sums[lane] = std::min(std::max(sum, 0.0F), 1.0F);
        }
        for (std::size_t lane = 0; lane < products; ++lane) {
            trace.products[lane] = trace.sums[lane] * trace.sums[lane + products];
        }
        const Head& head = heads[inputs.head];
        float output = 0;
        for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
            float sum = head.biases[unit];
            for (std::size_t lane = 0; lane < products; ++lane) {
                sum += head.weights[unit][lane] * trace.products[lane];
            }
            trace.hidden[unit] = std::clamp(sum, 0.0F, hidden_ceiling);
            output += trace.hidden[unit] * head.output_weights[unit];
        }
        return output;
    }

    /// Adds to `gradient` that of a loss whose slope in the output is `slope`.
    void backward(const nets::Inputs<Size>& inputs, const Trace& trace, float slope, Model& gradient) const {
        const Head& head = heads[inputs.head];
        Head& head_gradient = gradient.heads[inputs.head];
        alignas(64) std::array<float, products> by_product{};
        for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
            head_gradient.output_weights[unit] += slope * trace.hidden[unit];
            if (trace.hidden[unit] > 0 && trace.hidden[unit] < hidden_ceiling) {
                const float by_unit = slope * head.output_weights[unit];
                head_gradient.biases[unit] += by_unit;
                for (std::size_t lane = 0; lane < products; ++lane) {
                    by_product[lane] += by_unit * head.weights[unit][lane];
                    head_gradient.weights[unit][lane] += by_unit * trace.products[lane];
                }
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
    static void for_each_array(Visit visit, float score_per_odds, Models&... models) {
        constexpr std::size_t largest_row = std::numeric_limits<std::int16_t>::max() / Size.picks - 1;
        for (std::size_t row = 0; row < Size.rows; ++row) {
            visit(static_cast<float>(largest_row) / nets::sum_unit, models.rows[row]...);
        }
        for (std::size_t head = 0; head < Size.heads; ++head) {
            for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
                visit(127.0F / nets::weight_unit, models.heads[head].weights[unit]...);
            }
            visit(4 * hidden_ceiling, models.heads[head].biases...);
            visit(nets::largest_output_weight / (nets::output_unit * score_per_odds),
                  models.heads[head].output_weights...);
        }
    }

    /// In integers, with an output of `score_per_odds` for log odds of 1.
    std::unique_ptr<nets::Network<Size>> quantised(float score_per_odds) const {
        auto network = std::make_unique<nets::Network<Size>>();
        for_each_weight(*this, *network, score_per_odds,
                        []<typename Integer>(float value, Integer& integer, float unit) {
                            integer = static_cast<Integer>(std::lround(value * unit));
                        });
        return network;
    }

private:
    /// Calls `visit` with each weight, its integer, and the integer that stands for 1.
    static void for_each_weight(auto& model, auto& network, float score_per_odds, auto visit) {
        for (std::size_t row = 0; row < Size.rows; ++row) {
            for (std::size_t lane = 0; lane < Size.width; ++lane) {
                visit(model.rows[row][lane], network.rows[row][lane], nets::sum_unit);
            }
        }
        for (std::size_t index = 0; index < Size.heads; ++index) {
            auto& head = model.heads[index];
            auto& integers = network.heads[index];
            for (std::size_t unit = 0; unit < nets::hidden_units; ++unit) {
                for (std::size_t lane = 0; lane < products; ++lane) {
                    visit(head.weights[unit][lane], integers.weights[lane / 4][unit][lane % 4],
                          nets::weight_unit);
                }
                visit(head.biases[unit], integers.biases[unit], nets::hidden_unit);
                visit(head.output_weights[unit], integers.output_weights[unit],
                      score_per_odds * nets::output_unit);
            }
        }
    }
};

}  // namespace parlour::train
