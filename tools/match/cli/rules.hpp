#pragma once

#include "cli/flags.hpp"
#include "tools/match/plan/plan.hpp"

namespace parlour::match {

/// Sets the plan's game and rules, and checks that its entrants can play them.
void read_rules(Flags& flags, Plan& plan);

}  // namespace parlour::match
