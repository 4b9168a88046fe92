#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "tools/match/stats/elo.hpp"

namespace parlour::match {

/// What `first` took from `second` in one round. It is small because a run keeps them all.
struct Meeting {
    std::int32_t round;
    std::uint16_t first;
    std::uint16_t second;
    std::uint16_t points;
    std::uint16_t possible;
};

/// The joint maximum-likelihood ratings, with errors that take whole rounds as the independent samples.
/// Meetings of one round must be adjacent. Zero is the anchor's rating, or else the engines' mean.
///
/// Only engines that have scored against each other, directly or through others, have a finite fit. Those
/// that swept that group or were swept by it get a bound, and any that met neither get nothing.
std::vector<std::optional<Estimate>> fit_ratings(std::size_t engines, const std::deque<Meeting>& meetings,
                                                 std::optional<std::size_t> anchor = std::nullopt);

}  // namespace parlour::match
