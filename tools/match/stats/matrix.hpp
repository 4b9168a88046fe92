#pragma once

#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace parlour::match {

/// A small square matrix.
class Matrix {
public:
    explicit Matrix(std::size_t size) : size_(size), cells_(size * size) {}

    std::size_t size() const { return size_; }
    double& operator()(std::size_t row, std::size_t column) { return cells_[row * size_ + column]; }
    double operator()(std::size_t row, std::size_t column) const { return cells_[row * size_ + column]; }

    std::vector<double> times(std::span<const double> vector) const {
        std::vector<double> product(size_);
        for (std::size_t row = 0; row < size_; ++row) {
            product[row] = std::inner_product(vector.begin(), vector.end(), &cells_[row * size_], 0.0);
        }
        return product;
    }

    /// By Gauss-Jordan elimination in place. The matrix must be positive definite, which needs no pivoting.
    Matrix inverse() const {
        Matrix result = *this;
        for (std::size_t pivot = 0; pivot < size_; ++pivot) {
            const double scale = 1 / result(pivot, pivot);
            result(pivot, pivot) = 1;
            for (std::size_t column = 0; column < size_; ++column) {
                result(pivot, column) *= scale;
            }
            for (std::size_t row = 0; row < size_; ++row) {
                if (row != pivot) {
                    result.eliminate(row, pivot);
                }
            }
        }
        return result;
    }

private:
    void eliminate(std::size_t row, std::size_t pivot) {
        const double factor = (*this)(row, pivot);
        (*this)(row, pivot) = 0;
        for (std::size_t column = 0; column < size_; ++column) {
            (*this)(row, column) -= factor * (*this)(pivot, column);
        }
    }

    std::size_t size_;
    std::vector<double> cells_;
};

}  // namespace parlour::match
