#include "nets/inference.hpp"

#include <memory>
#include <set>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"

namespace parlour::nets {
namespace {

constexpr Shape shape{.rows = 40, .picks = 6, .width = 128, .heads = 2};

int evaluate_on(InstructionSet set, const Network<shape>& network, const Inputs<shape>& inputs) {
    return with_cpu(set, [&](auto cpu) { return evaluate(cpu, network, inputs); });
}

std::unique_ptr<Network<shape>> random_network(Random& random, int largest_row, int largest_weight) {
    const auto fill = [&random]<typename Integers>(Integers& values, int largest) {
        for (auto& value : values) {
            value = static_cast<typename Integers::value_type>(random.below(2 * largest + 1) - largest);
        }
    };
    auto network = std::make_unique<Network<shape>>();
    for (auto& row : network->rows) {
        fill(row, largest_row);
    }
    for (auto& head : network->heads) {
        for (auto& group : head.weights) {
            for (auto& weights : group) {
                fill(weights, largest_weight);
            }
        }
        fill(head.biases, hidden_unit);
        fill(head.output_weights, largest_output_weight);
    }
    return network;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(inference)

BOOST_AUTO_TEST_CASE(one_path_through_the_network_gives_its_product) {
    const auto network = std::make_unique<Network<shape>>();
    network->rows[3][5] = sum_unit / 2;
    network->rows[7][5] = 2 * sum_unit;
    network->rows[7][5 + shape.products()] = sum_unit;
    network->heads[1].weights[1][9][1] = weight_unit / 2;
    network->heads[1].biases[9] = hidden_unit;
    network->heads[1].output_weights[9] = -200 * output_unit;
    for (const InstructionSet set : {InstructionSet::portable, best_instruction_set()}) {
        BOOST_TEST(evaluate_on(set, *network, {.rows = {3, 7}, .head = 1, .material = 50}) == 50 - 300);
        BOOST_TEST(evaluate_on(set, *network, {.rows = {3}, .head = 1, .material = 50}) == 50 - 200);
        BOOST_TEST(evaluate_on(set, *network, {.rows = {3, 7}, .head = 0, .material = 50}) == 50);
    }
}

BOOST_AUTO_TEST_CASE(both_paths_agree_even_where_sums_saturate) {
    Random random(1);
    std::set<int> scores;
    for (const auto& [largest_row, largest_weight] : {std::pair{300, 20}, {1500, 127}, {5000, 127}}) {
        const auto network = random_network(random, largest_row, largest_weight);
        for (int trial = 0; trial < 500; ++trial) {
            Inputs<shape> inputs{.head = random.below(shape.heads)};
            for (std::uint16_t& row : inputs.rows) {
                row = static_cast<std::uint16_t>(random.below(shape.rows));
            }
            const int score = evaluate_on(InstructionSet::portable, *network, inputs);
            BOOST_REQUIRE_EQUAL(score, evaluate_on(best_instruction_set(), *network, inputs));
            scores.insert(score);
        }
    }
    BOOST_TEST(scores.size() > 500U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::nets
