#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/referee.hpp"

// An engine's answer to `query table`, in words for people.
namespace parlour::core {

/// For the side to move: `win, capture or end in 7 plies`, `draw`, or `net gain -3`.
std::string table_text(std::string_view value);

/// How the game ends for one side, who may be the other than the value is for, and who now has a `lead`:
/// `win`, `draw`, `loss`, or the final lead, such as `+4`.
std::string table_result(std::string_view value, bool is_opponents, int lead);

/// In a game of two seats that keeps scores.
int lead_of(const Referee& game, Seat seat);

/// For the seat that has just moved: the game's own result, or else the tables'.
std::optional<std::string> result_after(const Referee& game, Seat seat,
                                        const std::optional<std::string>& table_value);

}  // namespace parlour::core
