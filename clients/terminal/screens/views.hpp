#pragma once

#include <span>
#include <string_view>

#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

std::span<const GameView* const> views();

/// By a game's name or alias.
Result<const GameView*> find_view(std::string_view name);

}  // namespace parlour::terminal
