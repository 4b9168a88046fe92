#pragma once

#include <memory>

#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

/// A list of the houses, with a preview of the sowing.
std::unique_ptr<Picker> oware_picker(const Referee& game);

}  // namespace parlour::terminal
