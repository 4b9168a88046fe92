#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace parlour::protocol {

/// A program to start. No shell reads it, so its words may hold anything.
struct Program {
    /// A path, or a name to look for in `directory` and then on the PATH. A relative path is tried from
    /// `directory` first, then from here.
    std::string command;
    std::vector<std::string> arguments;
    /// Where it runs. Empty for here.
    std::filesystem::path directory;
};

/// Cuts text into words as a shell does, with 'single quotes', "double quotes" and backslashes, but
/// expands nothing.
Result<std::vector<std::string>> split_command_line(std::string_view line);

/// A program and its arguments from one line. A line that names a file is that file, spaces and all.
Result<Program> parse_program(std::string_view line);

/// The absolute path of the file that would run.
Result<std::filesystem::path> locate(const Program& program);

/// The `parlour-engine` beside the running program or, failing that, its bare name for the PATH.
std::string default_engine();

}  // namespace parlour::protocol
