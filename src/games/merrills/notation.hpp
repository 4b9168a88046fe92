#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/merrills/position.hpp"

namespace parlour::merrills {

/// `White` or `Black`.
std::string_view side_name(Seat seat);

std::optional<Point> parse_point(std::string_view text);

std::string to_text(Move move);
/// Reads the form of a move, in any case and with any spaces around `-` and `x`. It may not be legal.
Result<Move> parse_move(std::string_view text);
std::vector<std::string> split_moves(std::string_view text);
/// The order in which moves are listed: by destination, then origin, then the man taken.
bool listed_before(Move left, Move right);

/// What the six fields hold.
struct NumberedPosition {
    Position position;
    std::int64_t plies_played = 0;
};

std::string to_text(const NumberedPosition& numbered);
Result<NumberedPosition> parse_position(std::string_view text, Variant variant);

std::vector<std::string> draw_diagram(const Position& position);

}  // namespace parlour::merrills
