#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "tools/train/adam.hpp"
#include "tools/train/shared/sample.hpp"

namespace parlour::train {

/// Fits a model to the chances of winning in samples.
template <typename Game>
struct Learner : Adam<Game::Encoder::shape> {
    using Model = train::Model<Game::Encoder::shape>;

    struct Shown {
        nets::Inputs<Game::Encoder::shape> inputs;
        float chance;
    };

    /// Steps through batches drawn from all the `rounds`, and returns the root mean square of the error in
    /// the chance of winning.
    float fit(std::span<const Samples<Game>> rounds, int batches, float rate, Random random) {
        const Model& learnt = this->model;
        const auto gradient = std::make_unique<Model>();
        std::vector<Sample<Game>> batch(Game::batch_size);
        std::array<std::vector<Shown>, Game::Encoder::shape.heads> by_head;
        double squared_errors = 0;
        for (int step = 0; step < batches; ++step) {
            // Fetched together, so that the cache misses overlap.
            for (Sample<Game>& sample : batch) {
                sample = random.pick(random.pick(rounds));
            }
            for (const Sample<Game>& sample : batch) {
                const auto inputs = Game::Encoder::inputs(Game::random_image(sample.position, random));
                by_head[inputs.head].push_back({inputs, sample.chance});
            }
            // A head at a time, so that its weights stay in the cache.
            for (std::vector<Shown>& samples : by_head) {
                for (const auto& [inputs, chance] : samples) {
                    typename Model::Trace trace;
                    const float odds = learnt.forward(inputs, trace) +
                                       static_cast<float>(inputs.material) / Game::score_per_odds;
                    // This is the slope of the cross-entropy.
                    const float error = chance_at(odds) - chance;
                    learnt.backward(inputs, trace, error, *gradient);
                    squared_errors += error * error;
                }
                samples.clear();
            }
            this->descend(*gradient, rate, Game::score_per_odds);
        }
        return static_cast<float>(
            std::sqrt(squared_errors / static_cast<double>(batches * Game::batch_size)));
    }
};

}  // namespace parlour::train
