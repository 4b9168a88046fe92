#pragma once

#include <span>
#include <string>

#include "clients/terminal/screens/exit_status.hpp"

namespace parlour::terminal {

/// The path to read for a file that was named. `-` is standard input.
inline std::string input_path(const std::string& file) {
    return file == "-" ? "/dev/stdin" : file;
}

/// Prints a line for each game in the files. A game that cannot be read is named, and the rest are still
/// checked.
Exit check_files(Console& console, std::span<const std::string> files);

}  // namespace parlour::terminal
