#pragma once

#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

const GameView& oware_view();

}  // namespace parlour::terminal
