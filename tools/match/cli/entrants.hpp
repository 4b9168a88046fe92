#pragma once

#include <optional>
#include <vector>

#include "cli/flags.hpp"
#include "tools/match/plan/entrant.hpp"

namespace parlour::match {

/// Reads the keys of `-each`, and then the engine's own, which override them.
Entrant read_entrant(Flags& flags, std::optional<FlagKeys> own = std::nullopt);
/// One for each `-engine`.
std::vector<Entrant> read_entrants(Flags& flags);

}  // namespace parlour::match
