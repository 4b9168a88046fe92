#pragma once

#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

const GameView& dominoes_view();

}  // namespace parlour::terminal
