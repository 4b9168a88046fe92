#pragma once

#include <vector>

#include "cli/flags.hpp"
#include "tools/match/plan/plan.hpp"

namespace parlour::match {

/// The flags that `read_rules` reads, with those that the games declare.
std::vector<Flag> rule_flags();

/// Sets the plan's game and rules, and checks that its entrants can play them.
void read_rules(Flags& flags, Plan& plan);

}  // namespace parlour::match
