#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/oware/position.hpp"

namespace parlour::errors {
inline constexpr ErrorCode not_your_house{"not_your_house"};
}  // namespace parlour::errors

namespace parlour::oware {

/// In the order of `Variant`.
inline constexpr std::array<std::string_view, 2> variant_names{"abapa", "awari"};

/// From one of those names.
constexpr Variant variant_named(std::string_view name) {
    return name == variant_names.front() ? Variant::abapa : Variant::awari;
}

/// `South` or `North`.
std::string_view side_name(Seat seat);

/// A move is relative to its side, so its letter depends on who makes it.
std::string to_text(Move move, Seat mover);
Result<Move> parse_move(std::string_view text, Seat mover);
std::vector<std::string> split_moves(std::string_view text);

std::string to_text(const Position& position);
/// Reads PlayStrategy's form too.
Result<Position> parse_position(std::string_view text, Settings settings);

std::vector<std::string> draw_diagram(const Position& position);

}  // namespace parlour::oware
