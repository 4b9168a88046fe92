#pragma once

#include "tools/match/engines/roster.hpp"

namespace parlour::match {

/// Starts one session of each entrant, so that one which cannot play stops the run before any game. It fills
/// in what only the engines can say: their own names, and where their endgame tables are.
Result<void> call_roll(Plan& plan, Roster& roster);

}  // namespace parlour::match
