#pragma once

#include <memory>
#include <string_view>

#include "players/player.hpp"

namespace parlour::errors {
inline constexpr ErrorCode needs_view{"needs_view"};
}  // namespace parlour::errors

namespace parlour::dominoes {

/// For `position deal`: the referee of a whole game. It has seen every hand, so it never chooses a move.
Result<std::unique_ptr<players::Player>> seat_dealer(std::string_view keys, std::string_view moves,
                                                     const Rules& options);

}  // namespace parlour::dominoes
