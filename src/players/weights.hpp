#pragma once

#include <span>
#include <string_view>

#include "base/result.hpp"

namespace parlour::players {

/// A term of an evaluation that the `Weights` option can set.
struct Term {
    std::string_view name;
    int* weight;
};

/// Sets the terms that the text names, as in `man=100,mobility=3`.
Result<void> read_weights(std::string_view text, std::span<const Term> terms);

}  // namespace parlour::players
