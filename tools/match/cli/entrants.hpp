#pragma once

#include <optional>
#include <vector>

#include "tools/match/cli/arguments.hpp"
#include "tools/match/plan/entrant.hpp"

namespace parlour::match {

/// What `-each` says, and then what one `-engine` says, which prevails.
Entrant read_entrant(Arguments& arguments, std::optional<Keys> own = std::nullopt);
/// One for each `-engine`.
std::vector<Entrant> read_entrants(Arguments& arguments);

}  // namespace parlour::match
