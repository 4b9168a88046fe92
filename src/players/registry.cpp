#include "players/registry.hpp"

#include <algorithm>

#include "games/registry.hpp"

namespace parlour::players {

Result<const PlayerType*> find_player(std::string_view game) {
    const auto type = find_game(game);
    if (!type) {
        return type.error();
    }
    const auto found = std::ranges::find(player_types(), (*type)->name, &PlayerType::game);
    if (found == player_types().end()) {
        return fail(errors::bad_value, "the engine has no player for {}", (*type)->name);
    }
    return &*found;
}

}  // namespace parlour::players
