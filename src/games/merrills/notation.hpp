#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/merrills/variant_position.hpp"

namespace parlour::merrills {

/// `White` or `Black`.
std::string_view side_name(Seat seat);

/// `nine`, for a side's men.
std::string_view men_in_words(const Settings& settings);

std::optional<Point> parse_point(std::string_view text, const Board& board = standard_board);
/// `W`, `B` or `.`.
char letter_at(const VariantPosition& position, Point point);

std::string to_text(VariantMove move, const Board& board);
inline std::string to_text(Move move) {
    return to_text(move, standard_board);
}
/// Reads the form of a move, in any case and with any spaces around `-` and `x`. It may not be legal.
Result<VariantMove> parse_move(std::string_view text, const Board& board);
std::vector<std::string> split_moves(std::string_view text);
/// The order in which moves are listed: by destination, then origin with a placement first, then the men
/// taken.
bool listed_before(VariantMove left, VariantMove right);

/// Whether a move is that step or placement, with any capture.
constexpr bool completes(VariantMove move, Move half_move) {
    return move.from() == half_move.from() && move.to() == half_move.to();
}

/// What a position's text holds.
struct NumberedPosition {
    VariantPosition position;
    std::int64_t plies_played = 0;
    /// Sanmill has positions between a mill and its capture. Here a move is whole, so such a position is
    /// the one before the mill, and this is the step or placement that the next move must complete.
    std::optional<Move> half_move;
};

/// Six fields, or Sanmill's notation where a capture is due.
std::string to_text(const NumberedPosition& numbered);
/// Reads either notation.
Result<NumberedPosition> parse_position(std::string_view text, const Settings& settings);

std::vector<std::string> draw_diagram(const VariantPosition& position);

}  // namespace parlour::merrills
