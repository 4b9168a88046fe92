#pragma once

#include "base/result.hpp"
#include "games/dominoes/table.hpp"
#include "games/seat.hpp"

namespace parlour::errors {
inline constexpr ErrorCode not_your_turn{"not_your_turn"};
inline constexpr ErrorCode tile_not_held{"tile_not_held"};
inline constexpr ErrorCode end_mismatch{"end_mismatch"};
inline constexpr ErrorCode arm_closed{"arm_closed"};
inline constexpr ErrorCode must_lead{"must_lead"};
inline constexpr ErrorCode bad_view{"bad_view"};
inline constexpr ErrorCode impossible_view{"impossible_view"};
}  // namespace parlour::errors

namespace parlour::dominoes {

/// Why the seat that holds `hand` may not make this play, if it may not.
Result<void> check_play(const Table& table, Tiles hand, Seat seat, Play play);

}  // namespace parlour::dominoes
