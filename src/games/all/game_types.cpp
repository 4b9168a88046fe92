// The one list of the games. It lies above their folders, which lie above what they share.
#include <array>

#include "games/dominoes/game.hpp"
#include "games/merrills/game.hpp"
#include "games/oware/game.hpp"
#include "games/registry.hpp"

namespace parlour {

std::span<const GameType> game_types() {
    static const std::array types{
        merrills::game_type(),
        oware::game_type(),
        dominoes::game_type(),
    };
    return types;
}

}  // namespace parlour
