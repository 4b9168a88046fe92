#pragma once

#include <memory>

#include "clients/terminal/view/game_view.hpp"
#include "games/merrills/game.hpp"

namespace parlour::terminal {

std::unique_ptr<Editor> merrills_editor(const merrills::Game& game);

}  // namespace parlour::terminal
