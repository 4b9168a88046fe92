#pragma once

#include "tools/solve/merrills/store.hpp"

// Each makes its tables from those that the store already holds.
namespace parlour::merrills {

/// A sector of the moving phase, and the one with the other side to move.
Result<void> solve_moving(Sector sector, const Store& store);

Result<void> solve_placing(Sector sector, const Store& store);

}  // namespace parlour::merrills
