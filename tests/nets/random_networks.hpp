#pragma once

#include <memory>
#include <set>
#include <utility>

#include "base/random.hpp"
#include "nets/inference.hpp"

namespace parlour::test {

inline constexpr nets::Shape shape{.rows = 40, .picks = 6, .width = 256, .heads = 2, .outputs = 2};

inline std::unique_ptr<nets::Network<shape>> random_network(Random& random, int largest_row,
                                                            int largest_weight) {
    const auto fill = [&random]<typename Integers>(Integers& values, int largest) {
        for (auto& value : values) {
            value = static_cast<typename Integers::value_type>(random.below(2 * largest + 1) - largest);
        }
    };
    auto network = std::make_unique<nets::Network<shape>>();
    for (auto& row : network->rows) {
        for (nets::WeightPair& pair : row) {
            std::array<int, 2> both{};
            fill(both, largest_row);
            pair = nets::WeightPair::of(both[0], both[1]);
        }
    }
    for (auto& head : network->heads) {
        for (auto& group : head.weights) {
            for (auto& weights : group) {
                fill(weights, largest_weight);
            }
        }
        fill(head.biases, nets::hidden_unit);
        for (auto& weights : head.output_weights) {
            fill(weights, nets::largest_output_weight);
        }
    }
    return network;
}

/// On networks whose weights run from small to the largest that fit. The scores must also vary.
inline bool agrees_with_portable(nets::Kernel<shape> kernel) {
    Random random(1);
    std::set<nets::Outputs<shape>> scores;
    for (const auto& [largest_row, largest_weight] : {std::pair{20, 20}, {60, 127}, {127, 127}}) {
        const auto network = random_network(random, largest_row, largest_weight);
        for (int trial = 0; trial < 500; ++trial) {
            nets::Inputs<shape> inputs{.rows = {}, .head = random.below(shape.heads), .material = 0};
            for (std::uint16_t& row : inputs.rows) {
                row = static_cast<std::uint16_t>(random.below(shape.rows));
            }
            nets::Products<shape> products;
            nets::Products<shape> expected;
            const nets::Outputs<shape> score = kernel(*network, inputs, products);
            if (score != nets::portable::evaluate(*network, inputs, expected) ||
                products.lanes != expected.lanes) {
                return false;
            }
            scores.insert(score);
        }
    }
    return scores.size() > 500;
}

}  // namespace parlour::test
