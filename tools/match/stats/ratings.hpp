#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "tools/match/stats/cross_table.hpp"

namespace parlour::match {

/// Each engine's rating. Zero is the anchor's, or else the engines' mean. Meetings of one round must be
/// adjacent.
///
/// Only engines that have scored against each other, directly or through others, have a finite fit. Those
/// that swept that group or were swept by it get a bound, and any that met neither get nothing.
std::vector<std::optional<Estimate>> fit_ratings(std::size_t engines, const std::deque<Meeting>& meetings,
                                                 std::optional<std::size_t> anchor = std::nullopt);

}  // namespace parlour::match
