#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace parlour {

/// A tool's `main`: it prints any error, and returns 2 for a `bad_argument` and 1 for another. Running out of
/// memory or threads, on any thread, is such an error, and a file size limit makes a write fail as a full
/// disk does.
int run_tool(std::string_view program, const std::vector<std::string>& words,
             Result<void> (*run)(const std::vector<std::string>& words));

}  // namespace parlour
