#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "tools/train/model.hpp"
#include "tools/train/sample.hpp"

namespace parlour::train {

/// A model, and the averages with which Adam fits it to samples. It is saved as its bytes.
template <typename Game>
struct Learner {
    using Model = train::Model<Game::Encoder::shape>;

    static constexpr std::size_t batch_size = 1024;

    Model model;
    /// Of the gradient, and of its square.
    Model mean;
    Model mean_square;

    /// Steps through batches drawn from all the `rounds`, and returns the root mean square of the error in
    /// the chance of winning.
    float fit(std::span<const Samples<Game>> rounds, int batches, float rate, Random random) {
        const auto gradient = std::make_unique<Model>();
        std::vector<Sample<Game>> batch(batch_size);
        double squared_errors = 0;
        for (int step = 0; step < batches; ++step) {
            // Fetched together, so that the cache misses overlap.
            for (Sample<Game>& sample : batch) {
                sample = random.pick(random.pick(rounds));
            }
            for (const Sample<Game>& sample : batch) {
                const auto inputs = Game::Encoder::inputs(Game::random_image(sample.position, random));
                typename Model::Trace trace;
                const float odds =
                    model.forward(inputs, trace) + static_cast<float>(inputs.material) / Game::score_per_odds;
                // This is the slope of the cross-entropy.
                const float error = chance_at(odds) - sample.chance;
                model.backward(inputs, trace, error, *gradient);
                squared_errors += error * error;
            }
            descend(*gradient, rate);
        }
        return static_cast<float>(std::sqrt(squared_errors / static_cast<double>(batches * batch_size)));
    }

private:
    /// Leaves the gradient zeroed.
    void descend(Model& gradient, float rate) {
        const auto step = [rate](float largest, auto& weights, auto& slopes, auto& means, auto& squares) {
            for (std::size_t index = 0; index < weights.size(); ++index) {
                // The slight pull towards zero keeps the averages of a row that is never picked from
                // becoming denormal, which is slow.
                const float slope = slopes[index] + 1e-7F * weights[index] + 1e-12F;
                means[index] += 0.1F * (slope - means[index]);
                squares[index] += 0.002F * (slope * slope - squares[index]);
                const float weight =
                    weights[index] - rate * means[index] / (std::sqrt(squares[index]) + 1e-4F);
                weights[index] = std::min(std::max(weight, -largest), largest);
                slopes[index] = 0;
            }
        };
        Model::for_each_array(step, Game::score_per_odds, model, gradient, mean, mean_square);
    }
};

}  // namespace parlour::train
