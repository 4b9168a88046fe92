#pragma once

#include "players/dominoes/policy.hpp"

namespace parlour::dominoes {

/// Where training starts: it scores what it can, and otherwise plays its heaviest tile.
Policy untrained_policy();

/// Three rounds of policy iteration by self-play, with so many hands in the last.
///
/// At each choice in a hand, every play is tried in the true deal and played out by the policy so far. Least
/// squares then explains the differences between their results by the differences between their features.
Policy fit_policy(const Settings& settings, int most_hands);

}  // namespace parlour::dominoes
