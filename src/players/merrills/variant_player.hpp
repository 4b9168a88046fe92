#pragma once

#include <memory>
#include <string_view>

#include "players/player.hpp"

namespace parlour::merrills {

/// `PlayerType::seat`, for the rules that the tuned position does not play.
Result<std::unique_ptr<players::Player>> seat_variant_player(const Rules& rules, std::string_view setup,
                                                             std::string_view moves);

}  // namespace parlour::merrills
