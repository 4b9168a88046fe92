#pragma once

#include "players/registry.hpp"

namespace parlour::dominoes {

players::PlayerType player_type();

}  // namespace parlour::dominoes
