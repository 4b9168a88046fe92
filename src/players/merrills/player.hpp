#pragma once

#include "players/registry.hpp"

namespace parlour::merrills {

players::PlayerType player_type();

}  // namespace parlour::merrills
