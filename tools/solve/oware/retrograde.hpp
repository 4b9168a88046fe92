#pragma once

#include "tables/oware/layer.hpp"
#include "tools/solve/core/workspace.hpp"

namespace parlour::oware {

/// Makes a layer's table from those of fewer seeds, which the workspace already holds.
Result<void> solve_layer(Layer layer, const solve::Workspace& workspace);

}  // namespace parlour::oware
