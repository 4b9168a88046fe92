#pragma once

#include <optional>
#include <variant>

#include "clients/terminal/app/saved_games_menu.hpp"
#include "clients/terminal/app/settings_menu.hpp"

namespace parlour::terminal {

/// A new game's command line, or a saved game.
using MenuChoice = std::variant<Arguments, SavedGameChoice>;

/// None if the player leaves.
std::optional<MenuChoice> run_menu(const Context& context, const ArgumentCheck& check);

}  // namespace parlour::terminal
