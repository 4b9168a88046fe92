#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "clients/terminal/app/menu_screen.hpp"
#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

using Arguments = std::vector<std::string>;
/// Gives the rules that a command line comes to; or says what is wrong with it, so that the player can put it
/// right.
using ArgumentCheck = std::function<Result<Rules>(const Arguments&)>;

/// Asks for a new game's settings, and gives them as a command line. None if the player goes back or leaves.
std::optional<Arguments> choose_settings(MenuScreen& menu, const GameView& view, const ArgumentCheck& check);

}  // namespace parlour::terminal
