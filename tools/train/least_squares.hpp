#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace parlour::train {

/// Ridge regression. It keeps only the normal equations, so any number of observations take the same memory.
class LeastSquares {
public:
    explicit LeastSquares(std::size_t inputs) : gram_(inputs * inputs), moments_(inputs) {}

    void add(std::span<const double> inputs, double output);
    /// The weight of each input. `ridge` must be positive.
    std::vector<double> solve(double ridge) const;

private:
    std::vector<double> gram_;
    std::vector<double> moments_;
};

}  // namespace parlour::train
