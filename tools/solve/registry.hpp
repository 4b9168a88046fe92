#pragma once

#include <vector>

#include "tools/solve/core/solvable_game.hpp"

namespace parlour::solve {

std::vector<SolvableGame> solvable_games();

}  // namespace parlour::solve
