#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace parlour::dominoes {

/// Fits the policy of each variant and seating by self-play, with so many hands in the last of three rounds.
/// Returns the text of src/players/dominoes/policy.cpp.
///
/// At each choice in a hand, every play is tried in the true deal and played out by the policy so far. Least
/// squares then explains the differences between their results by the differences between their features.
std::string fit_policies(int hands, const std::function<void(std::string_view)>& report);

}  // namespace parlour::dominoes
