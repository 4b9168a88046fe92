#include "tools/train/model.hpp"

#include <cmath>
#include <memory>

#include <boost/test/unit_test.hpp>

#include "nets/inference.hpp"

namespace parlour::train {
namespace {

constexpr nets::Shape shape{.rows = 12, .picks = 4, .width = 128, .heads = 2};
constexpr nets::Inputs<shape> picked{.rows = {1, 4, 5, 11}, .head = 1};
using SmallModel = Model<shape>;

std::unique_ptr<SmallModel> lively_model(std::uint64_t seed) {
    auto model = std::make_unique<SmallModel>();
    Random random(seed);
    model->randomise(random);
    for (float& weight : model->heads[1].output_weights) {
        weight = static_cast<float>(random.below(200)) / 100 - 1;
    }
    return model;
}

float output_of(const SmallModel& model) {
    SmallModel::Trace trace;
    return model.forward(picked, trace);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(model)

BOOST_AUTO_TEST_CASE(the_gradient_is_the_slope_of_the_output) {
    const auto model = lively_model(1);
    const auto gradient = std::make_unique<SmallModel>();
    SmallModel::Trace trace;
    model->forward(picked, trace);
    model->backward(picked, trace, 1, *gradient);

    int sloping = 0;
    const auto compare = [&](float /*largest*/, auto& weights, const auto& slopes) {
        constexpr float step = 0.001F;
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const float weight = weights[index];
            weights[index] = weight + step;
            const float above = output_of(*model);
            weights[index] = weight - step;
            const float below = output_of(*model);
            weights[index] = weight;
            BOOST_REQUIRE_SMALL((above - below) / (2 * step) - slopes[index], 0.002F);
            sloping += std::abs(slopes[index]) > 0.01F ? 1 : 0;
        }
    };
    SmallModel::for_each_array(compare, 100, *model, *gradient);
    BOOST_TEST(sloping > 500);
}

BOOST_AUTO_TEST_CASE(the_integers_say_what_the_floats_do) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto model = lively_model(seed);
        const int score = nets::portable::evaluate(*model->quantised(200), picked);
        BOOST_TEST(std::abs(static_cast<float>(score) - 200 * output_of(*model)) < 6);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::train
