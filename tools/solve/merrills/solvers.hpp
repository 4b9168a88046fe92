#pragma once

#include "tables/merrills/sector.hpp"
#include "tools/solve/core/workspace.hpp"

// Each makes its tables from those that the workspace already holds.
namespace parlour::merrills {

/// A sector of the moving phase, and the one with the other side to move.
Result<void> solve_moving(Sector sector, const solve::Workspace& workspace);

Result<void> solve_placing(Sector sector, const solve::Workspace& workspace);

}  // namespace parlour::merrills
