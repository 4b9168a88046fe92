// The one list of the players. It lies above their folders, which lie above what they share.
#include <array>

#include "players/dominoes/player.hpp"
#include "players/merrills/player.hpp"
#include "players/oware/player.hpp"
#include "players/registry.hpp"

namespace parlour::players {

std::span<const PlayerType> player_types() {
    static const std::array types{
        merrills::player_type(),
        oware::player_type(),
        dominoes::player_type(),
    };
    return types;
}

}  // namespace parlour::players
