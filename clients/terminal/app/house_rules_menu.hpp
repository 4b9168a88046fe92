#pragma once

#include <string>

#include "clients/terminal/app/menu_screen.hpp"
#include "games/registry.hpp"

// The menu's page of settings. `table` has the variant and the seats, and `settings` is a list for `--rule`.
namespace parlour::terminal {

/// Changes the list with the keys.
void pick_house_rules(MenuScreen& menu, const GameType& game, const Rules& table, std::string& settings);
/// Asks for the list, until one is typed that can be played.
void type_house_rules(MenuScreen& menu, const GameType& game, const Rules& table, std::string& settings);

}  // namespace parlour::terminal
