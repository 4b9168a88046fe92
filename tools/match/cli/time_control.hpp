#pragma once

#include <optional>

#include "cli/value.hpp"
#include "tools/match/plan/entrant.hpp"

namespace parlour::match {

/// `[MOVES/][MINUTES:]SECONDS[+INCREMENT]`. None for `inf` or `infinite`, which may also stand for the moves.
std::optional<TimeControl> read_time_control(const FlagValue& value);

}  // namespace parlour::match
