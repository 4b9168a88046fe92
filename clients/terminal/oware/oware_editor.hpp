#pragma once

#include <memory>

#include "clients/terminal/view/game_view.hpp"
#include "games/oware/game.hpp"

namespace parlour::terminal {

std::unique_ptr<Editor> oware_editor(const oware::Game& game);

}  // namespace parlour::terminal
