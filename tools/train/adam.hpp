#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "tools/train/model.hpp"

namespace parlour::train {

/// A model, and the averages with which AdamW descends its gradient. It is saved as its bytes.
template <nets::Shape Size>
struct Adam {
    Model<Size> model;
    /// Of the gradient, and of its square.
    Model<Size> mean;
    Model<Size> mean_square;

    /// Leaves the gradient zeroed. `scales` are those that the model is quantised with.
    void descend(Model<Size>& gradient, float rate, float decay,
                 const typename Model<Size>::Outputs& scales) {
        const auto step = [rate, decay](float largest, auto& weights, auto& slopes, auto& means,
                                        auto& squares) {
            for (std::size_t index = 0; index < weights.size(); ++index) {
                // The speck keeps the averages of a row that is never picked from becoming denormal, which is
                // slow.
                const float slope = slopes[index] + 1e-12F;
                means[index] += 0.1F * (slope - means[index]);
                squares[index] += 0.002F * (slope * slope - squares[index]);
                const float weight =
                    weights[index] -
                    rate * (means[index] / (std::sqrt(squares[index]) + 1e-4F) + decay * weights[index]);
                weights[index] = std::min(std::max(weight, -largest), largest);
                slopes[index] = 0;
            }
        };
        Model<Size>::for_each_array(step, scales, model, gradient, mean, mean_square);
    }
};

}  // namespace parlour::train
