#pragma once

#include "tools/solve/core/solvable_game.hpp"

namespace parlour::merrills {

solve::SolvableGame solvable_game();

}  // namespace parlour::merrills
