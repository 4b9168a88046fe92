#pragma once

#include <map>
#include <string>

#include "tools/match/plan/openings.hpp"
#include "tools/match/plan/plan.hpp"

namespace parlour::match {

/// What must be the same for two runs' games to be counted together, in words: `seed` is `1`, and so on.
using Conditions = std::map<std::string, std::string>;

/// A program is known by its content and not its path, so shards may keep it in different places.
Result<Conditions> conditions_of(const Plan& plan, const Openings& openings);

/// False if no engine has endgame tables as an option, and in journals from before they were recorded.
bool records_tables(const Conditions& conditions);

/// Names the differences between a journal's conditions and the wanted ones.
Result<void> check_same(const Conditions& found, const Conditions& wanted);

}  // namespace parlour::match
