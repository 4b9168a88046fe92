#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/referee.hpp"
#include "games/rule_set.hpp"
#include "tools/match/plan/entrant.hpp"

// Our rules and moves in Sanmill's terms.
namespace parlour::match {

/// The options under which Sanmill plays by these rules, or why there are none.
Result<std::vector<EngineOption>> sanmill_rule_options(const RuleSet& rules);

/// A move cut before each capture: `d2xa7xg1` is `d2`, `xa7` and `xg1`.
std::vector<std::string> split_captures(std::string_view move);

/// The game's moves, with each capture as a move of its own, in an order in which they can be made.
std::vector<std::string> sanmill_actions(const Referee& game);

}  // namespace parlour::match
