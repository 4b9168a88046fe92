#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "clients/terminal/kit/console.hpp"
#include "clients/terminal/screens/exit_status.hpp"

namespace parlour::terminal {

/// The whole of `parlour`, for the arguments after its name. `state_folder` is where games are kept.
Exit run_program(std::span<const std::string> arguments, Console& console,
                 const Result<std::filesystem::path>& state_folder);

}  // namespace parlour::terminal
