#pragma once

#include <string>
#include <string_view>

#include "games/merrills/notation.hpp"

// Sanmill's notation for a position:
// `O*******/O****O**/O*@**@** b p p 4 5 2 6 0 0 -1 -1 -1 -1 0 0 4 ids:nodes`.
namespace parlour::merrills {

/// Sanmill has no small board.
constexpr bool has_sanmill_text(const Board& board) {
    return board.points() == all_points;
}

/// Where the move number cannot tell the plies played, they follow as `plies:41`, which Sanmill skips.
std::string to_sanmill_text(const NumberedPosition& numbered);

/// Reads the shorter forms of older Sanmills too.
Result<NumberedPosition> parse_sanmill_position(std::string_view text, const Settings& settings);

}  // namespace parlour::merrills
