#pragma once

#include "players/registry.hpp"

namespace parlour::oware {

players::PlayerType player_type();

}  // namespace parlour::oware
