#include "players/merrills/variant_player.hpp"

#include "players/board_player.hpp"
#include "players/merrills/traits.hpp"

namespace parlour::merrills {

Result<std::unique_ptr<players::Player>> seat_variant_player(const Rules& rules, std::string_view setup,
                                                             std::string_view moves) {
    return players::BoardPlayer<PlayerTraits<VariantFullStrength>>::seat(rules, setup, moves);
}

}  // namespace parlour::merrills
