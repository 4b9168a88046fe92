#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/solve/core/solvable_game.hpp"
#include "tools/solve/inspection.hpp"

namespace parlour::solve {

struct Request {
    enum class Action : std::uint8_t { print, solve, verify, stats };

    Action action = Action::print;
    std::string text;
    std::filesystem::path folder;
    int threads = 1;
    std::vector<Step> steps;
    /// In bytes.
    std::optional<double> memory;
    Sampling sampling;
};

/// The words after the program's name.
Result<Request> read_command_line(const std::vector<std::string>& words);

}  // namespace parlour::solve
