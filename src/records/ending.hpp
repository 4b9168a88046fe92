#pragma once

#include <optional>
#include <string>

#include "games/referee.hpp"
#include "records/sheet.hpp"

// The tags that say how a game ended.
namespace parlour::records {

/// The position in which `Places` was decided.
inline constexpr std::string_view final_position_tag = "FinalPosition";

/// `1-0`, `0-1` or `1/2-1/2`; or `*` for no outcome, or for more than two seats.
std::string pgn_result(const std::optional<Outcome>& outcome);

/// Sets what the `Result` tag, which is set already, cannot say.
void write_ending(const Referee& game, const Outcome& outcome, Tags& tags);

/// Aualé keeps the tags that it does not know, so a game that was played on there still says how it once
/// ended. This removes those tags, and returns whether it did.
bool drop_stale_ending(Sheet& sheet, const Referee& game);

/// The ending that a sheet claims for this game, if any.
Result<std::optional<Outcome>> read_ending(const Sheet& sheet, const Referee& game);

}  // namespace parlour::records
