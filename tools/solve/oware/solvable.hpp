#pragma once

#include "tools/solve/core/solvable_game.hpp"

namespace parlour::oware {

solve::SolvableGame solvable_game();

}  // namespace parlour::oware
