#pragma once

#include "players/dominoes/policy.hpp"

namespace parlour::dominoes {

/// The pace under which the winners of the policy's games against itself were likeliest.
Pace fit_pace(const Policy& policy, const Settings& settings, int hands);

}  // namespace parlour::dominoes
