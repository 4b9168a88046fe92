#pragma once

#include <string>

#include "games/registry.hpp"
#include "tools/match/journal/played_game.hpp"

namespace parlour::match {

/// One game as a line of JSON, with its newline. `referee` has been played to its last move.
std::string game_line(const GameType& type, const Referee& referee, const PlayedGame& game,
                      const Tournament& tournament);

}  // namespace parlour::match
