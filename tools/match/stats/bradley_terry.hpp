#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "tools/match/stats/cross_table.hpp"

namespace parlour::match {

/// The indices of engines that have all scored against each other, directly or through others in the group.
using Group = std::vector<std::size_t>;

/// The group's maximum-likelihood ratings, in its order. Zero is the anchor's, or else their mean.
///
/// The errors are a sandwich estimate, with whole rounds as the independent samples, and with each pairing's
/// variance moderated as its own `Sample` is. A rating that is zero by definition has no error.
std::vector<Estimate> fit_bradley_terry(const CrossTable& table, const Group& group,
                                        std::optional<std::size_t> anchor = std::nullopt);

}  // namespace parlour::match
