#include "tools/train/model.hpp"

#include <cmath>
#include <memory>

#include <boost/test/unit_test.hpp>

#include "nets/inference.hpp"

namespace parlour::train {
namespace {

constexpr nets::Shape shape{.rows = 12, .picks = 4, .width = 128, .heads = 2, .outputs = 2};
constexpr nets::Inputs<shape> picked{.rows = {1, 4, 5, 11}, .head = 1};
using SmallModel = Model<shape>;

std::unique_ptr<SmallModel> lively_model(std::uint64_t seed) {
    auto model = std::make_unique<SmallModel>();
    Random random(seed);
    model->randomise(random);
    for (auto& weights : model->heads[1].output_weights) {
        for (float& weight : weights) {
            weight = static_cast<float>(random.below(200)) / 100 - 1;
        }
    }
    return model;
}

constexpr SmallModel::Outputs scales{200, 100};
constexpr SmallModel::Outputs mixture{1, -0.5F};

float output_of(const SmallModel& model) {
    SmallModel::Trace trace;
    const SmallModel::Outputs outputs = model.forward(picked, trace);
    return mixture[0] * outputs[0] + mixture[1] * outputs[1];
}

}  // namespace

BOOST_AUTO_TEST_SUITE(model)

BOOST_AUTO_TEST_CASE(the_gradient_is_the_slope_of_the_output) {
    const auto model = lively_model(1);
    const auto gradient = std::make_unique<SmallModel>();
    SmallModel::Trace trace;
    model->forward(picked, trace);
    model->backward(picked, trace, mixture, *gradient);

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
    SmallModel::for_each_array(compare, scales, *model, *gradient);
    BOOST_TEST(sloping > 500);
}

BOOST_AUTO_TEST_CASE(the_integers_say_what_the_floats_do) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto model = lively_model(seed);
        const auto network = model->quantised(scales);
        // The rows' rounding is learnt, so only that of the later layers must be small.
        model->copy(*network, scales);
        SmallModel::Trace trace;
        const auto floats = model->forward(picked, trace);
        const auto integers = nets::Kernel<shape>(InstructionSet::portable)(*network, picked);
        for (std::size_t output = 0; output < shape.outputs; ++output) {
            BOOST_TEST(std::abs(static_cast<float>(integers[output]) - scales[output] * floats[output]) < 6);
            BOOST_TEST(std::abs(model->forward(*network, picked, trace)[output] - floats[output]) < 1e-4F);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::train
