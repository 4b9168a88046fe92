#pragma once

#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

const GameView& merrills_view();

}  // namespace parlour::terminal
