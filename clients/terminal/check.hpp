#pragma once

#include <span>
#include <string>

#include "clients/terminal/exit_status.hpp"

namespace parlour::terminal {

/// Prints a line for each game in the files. A game that cannot be read is named, and the rest are still
/// checked.
Exit check_files(Console& console, std::span<const std::string> files);

}  // namespace parlour::terminal
