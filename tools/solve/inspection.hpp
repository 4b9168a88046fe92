#pragma once

#include <cstddef>
#include <cstdint>
#include <ostream>

#include "tools/solve/core/workspace.hpp"

// Both look at every table in the workspace, report each fault, and fail if there was one.
namespace parlour::solve {

struct Sampling {
    /// A table with no more than a thousand times this many slots is checked whole.
    std::size_t slots = 1000;
    std::uint64_t seed = 1;
};

/// Checks every block, and then slots against their successors.
Result<void> verify(const Workspace& workspace, const Sampling& sampling, std::ostream& out);

/// For each game a heading, and a tab-separated line for each table.
Result<void> print_statistics(const Workspace& workspace, std::ostream& out);

}  // namespace parlour::solve
