#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "search/pruning.hpp"

namespace parlour::players {

/// A number that the `Weights` option can set.
struct Term {
    std::string_view name;
    int* weight;
    int least = -1000;
    int most = 1000;
};

/// Full strength's margins. Their names begin with `search.`.
std::vector<Term> terms_of(search::Pruning& pruning);

/// Sets the terms that the text names, as in `man=100,mobility=3`.
Result<void> read_weights(std::string_view text, std::span<const Term> terms);

}  // namespace parlour::players
