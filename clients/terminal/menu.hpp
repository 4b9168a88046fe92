#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "clients/terminal/desk.hpp"

namespace parlour::terminal {

using Arguments = std::vector<std::string>;

/// Asks for a game and then its options, and gives them as a command line. None if the player leaves. `vet`
/// says what is wrong with a command line, so that the player can put it right.
std::optional<Arguments> run_menu(const Desk& desk, const std::function<Result<void>(const Arguments&)>& vet);

}  // namespace parlour::terminal
