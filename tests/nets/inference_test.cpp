#include "nets/inference.hpp"

#include <memory>

#include <boost/test/unit_test.hpp>

#include "tests/nets/random_networks.hpp"

namespace parlour::nets {

using test::shape;

BOOST_AUTO_TEST_SUITE(inference)

BOOST_AUTO_TEST_CASE(one_path_through_the_network_gives_its_product) {
    const auto network = std::make_unique<Network<shape>>();
    network->rows[3][5] = WeightPair::of(sum_unit / 2, -sum_unit / 2);
    network->rows[7][5] = WeightPair::of(127, 3 * sum_unit / 2);
    network->heads[1].weights[1][9][1] = weight_unit / 2;
    network->heads[1].biases[9] = hidden_unit;
    network->heads[1].output_weights[0][9] = -200 * output_unit;
    network->heads[1].output_weights[1][9] = 10 * output_unit;
    for (const InstructionSet set : instruction_sets()) {
        const Kernel<shape> evaluate(set);
        BOOST_TEST(
            (evaluate(*network, {.rows = {3, 7}, .head = 1, .material = 50}) == std::array{50 - 300, 15}));
        BOOST_TEST(
            (evaluate(*network, {.rows = {3}, .head = 1, .material = 50}) == std::array{50 - 200, 10}));
        BOOST_TEST((evaluate(*network, {.rows = {3, 7}, .head = 0, .material = 50}) == std::array{50, 0}));
    }
}

BOOST_AUTO_TEST_CASE(every_path_agrees_with_the_portable_one) {
    for (const InstructionSet set : instruction_sets()) {
        BOOST_TEST(test::agrees_with_portable(Kernel<shape>(set)), name_of(set));
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::nets
