#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/referee.hpp"
#include "games/setup.hpp"

// Reading the protocol's text, for games with nothing hidden.
namespace parlour::players {

/// From `startpos`, or `fen` and a position.
Result<Setup> read_board_setup(std::string_view words, const Rules& rules);

/// Each of a list of alternatives in the game's own spelling, or why one is illegal.
Result<std::vector<std::string>> read_alternatives(const Referee& game,
                                                   const std::vector<std::string>& moves);

}  // namespace parlour::players
