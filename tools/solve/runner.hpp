#pragma once

#include <optional>
#include <vector>

#include "tools/solve/core/solvable_game.hpp"

namespace parlour::errors {
inline constexpr ErrorCode no_room{"no_room"};
}  // namespace parlour::errors

namespace parlour::solve {

/// Takes those steps whose tables are missing or damaged, if there is room for them. `memory` is in bytes.
Result<void> run_steps(std::vector<Step> steps, const Workspace& workspace, std::optional<double> memory);

}  // namespace parlour::solve
