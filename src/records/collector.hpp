#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"

namespace parlour::records {

/// Gathers results into all of their values, or the first error.
template <typename T>
class Collector {
public:
    void operator()(Result<T> result) {
        if (error_) {
            return;
        }
        if (result) {
            values_.push_back(*std::move(result));
        } else {
            error_ = result.error();
        }
    }

    Result<std::vector<T>> take() {
        if (error_) {
            return *error_;
        }
        return std::move(values_);
    }

private:
    std::vector<T> values_;
    std::optional<Error> error_;
};

}  // namespace parlour::records
