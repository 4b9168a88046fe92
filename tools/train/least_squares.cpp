#include "tools/train/least_squares.hpp"

#include <Eigen/Cholesky>

namespace parlour::train {

using Eigen::Map;
using Eigen::MatrixXd;
using Eigen::VectorXd;

void LeastSquares::add(std::span<const double> inputs, double output) {
    const Eigen::Index size = std::ssize(moments_);
    const Map<const VectorXd> row(inputs.data(), size);
    Map<MatrixXd>(gram_.data(), size, size).noalias() += row * row.transpose();
    Map<VectorXd>(moments_.data(), size) += output * row;
}

std::vector<double> LeastSquares::solve(double ridge) const {
    const Eigen::Index size = std::ssize(moments_);
    MatrixXd gram = Map<const MatrixXd>(gram_.data(), size, size);
    gram.diagonal().array() += ridge;
    const VectorXd weights = gram.ldlt().solve(Map<const VectorXd>(moments_.data(), size));
    return {weights.data(), weights.data() + size};
}

}  // namespace parlour::train
