#pragma once

#include <vector>

#include "clients/terminal/kit/picture.hpp"
#include "clients/terminal/view/client_options.hpp"
#include "games/registry.hpp"

// The flags and the help that a game's declaration gives.
namespace parlour::terminal {

/// `--variant`, `--rule`, and the flags that settings have to themselves.
std::vector<ClientFlag> rule_flags(const GameType& game);

/// Each variant, with its settings.
Picture variants_help(const GameType& game, int width);
/// Each setting, with its choices.
Picture settings_help(const GameType& game, int width);

}  // namespace parlour::terminal
