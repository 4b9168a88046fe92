#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "nets/inference.hpp"
#include "search/evaluation.hpp"
#include "tools/train/adam.hpp"
#include "tools/train/shared/sample.hpp"

namespace parlour::train {

/// Fits a model to the chances of winning in samples, and any second output to the size of its own errors.
template <typename Game>
struct Learner : Adam<Game::Encoder::shape> {
    static constexpr nets::Shape shape = Game::Encoder::shape;
    using Model = train::Model<shape>;

    /// The model gives log odds, and the doublings of `usual_error` that it expects to be off by.
    static constexpr auto scales = [] {
        typename Model::Outputs all;
        all.fill(search::Evaluation::doubling);
        all[0] = Game::score_per_odds;
        return all;
    }();
    static constexpr float usual_error = 0.5F;

    /// Steps through batches drawn from all the `rounds`, and returns the root mean square of the error in
    /// the chance of winning.
    float fit(std::span<const Samples<Game>> rounds, int batches, float rate, Random random) {
        const auto gradient = std::make_unique<Model>();
        const auto network = std::make_unique<typename Model::Network>();
        const nets::Kernel<shape> kernel(best_instruction_set());
        std::vector<Sample<Game>> batch(Game::batch_size);
        std::array<std::vector<Shown>, shape.heads> by_head;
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
            this->model.quantise(*network, scales);
            // A head at a time, so that its weights stay in the cache.
            for (std::vector<Shown>& samples : by_head) {
                squared_errors += learn(kernel, *network, samples, *gradient, random);
                samples.clear();
            }
            this->descend(*gradient, rate, Game::weight_decay, scales);
        }
        return static_cast<float>(
            std::sqrt(squared_errors / static_cast<double>(batches * Game::batch_size)));
    }

private:
    struct Shown {
        nets::Inputs<shape> inputs;
        float chance;
    };

    /// The errors are those of the integers, so the model learns to allow for their rounding. A gradient
    /// costs ten times as much, so a sample that is nearly right is seldom learnt from, and then counts for
    /// more (importance sampling). Returns the sum of the squared errors.
    float learn(const nets::Kernel<shape>& kernel, const typename Model::Network& network,
                std::span<const Shown> samples, Model& gradient, Random& random) const {
        constexpr float telling_error = 0.1F;
        constexpr float least_share = 0.1F;
        float squared_errors = 0;
        for (const auto& [inputs, chance] : samples) {
            const nets::Outputs<shape> outputs = kernel(network, inputs);
            const float odds = static_cast<float>(outputs[0]) / scales[0];
            // This is the slope of the cross-entropy.
            const float error = chance_at(odds) - chance;
            squared_errors += error * error;
            const float share = std::clamp(std::abs(error) / telling_error, least_share, 1.0F);
            if (static_cast<float>(random.below(1024)) < 1024 * share) {
                typename Model::Trace trace;
                this->model.forward(network, inputs, trace);
                typename Model::Outputs slopes{error / share};
                if constexpr (shape.outputs > 1) {
                    slopes[1] =
                        slope_of_doubt(static_cast<float>(outputs[1]) / scales[1], odds, chance) / share;
                }
                this->model.backward(inputs, trace, slopes, gradient);
            }
        }
        return squared_errors;
    }

    /// Poisson regression, of the error in log odds. Beyond about 98%, all chances count as the same.
    static float slope_of_doubt(float doublings, float odds, float chance) {
        constexpr float surest_odds = 4;
        const float surest = chance_at(surest_odds);
        const float target = std::clamp(chance, 1 - surest, surest);
        const float error = std::clamp(odds, -surest_odds, surest_odds) - std::log(target / (1 - target));
        // The score matters more, and has first call on the hidden units.
        constexpr float weight = 0.02F;
        return weight * (usual_error * std::exp2(std::min(doublings, 3.0F)) - std::abs(error));
    }
};

}  // namespace parlour::train
