#pragma once

#include <optional>
#include <vector>

#include "clients/core/coach/review.hpp"
#include "clients/terminal/screens/context.hpp"

namespace parlour::terminal {

/// Reviews a game's moves after `skipped` plies, and waits, with a progress bar if there are several. None if
/// the player quits first.
Result<std::optional<std::vector<core::MoveReview>>> judge_moves(const Context& context, const GameType& type,
                                                                 const Referee& game,
                                                                 std::size_t skipped = 0);

/// `12... d6`.
std::string numbered_move(const core::MoveReview& move);

/// `Blunder`, in its colour.
TextLine grade_word(const core::MoveReview& move);

/// The verdict, the chances and the reasons, as a paragraph.
TextLine verdict_text(const core::MoveReview& move, const core::Seats& seats);

}  // namespace parlour::terminal
