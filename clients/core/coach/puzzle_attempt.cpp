#include "clients/core/coach/puzzle_attempt.hpp"

#include <utility>

#include "clients/core/saves/seating.hpp"

namespace parlour::core {

PuzzleAttempt::PuzzleAttempt(PuzzleLog& log, std::size_t place)
    : log_(log),
      puzzle_(log.puzzles()[place]),
      start_(puzzle_.position()),
      seats_(board_seats(*puzzle_.type, *start_.game, solver())) {}

std::optional<bool> PuzzleAttempt::is_right(const std::string& move) const {
    const bool is_answer = move == puzzle_.answer();
    return is_answer || puzzle_.goal != Puzzle::Goal::mend ? std::optional(is_answer) : std::nullopt;
}

Result<void> PuzzleAttempt::note(bool is_right) {
    return std::exchange(has_tried_, true) ? Result<void>() : log_.note(puzzle_, is_right);
}

std::string PuzzleAttempt::objection(const std::string& move) const {
    const auto fault = traits_of(*puzzle_.type).fault(*start_.game, move, puzzle_.answer());
    // What the answer gains is for the player to find.
    const bool may_tell = fault && fault->kind != Reason::Kind::misses;
    return fmt::format("Not {}{}. Try again.", move, may_tell ? ": it " + fault->text(solver(), seats_) : "");
}

std::string PuzzleAttempt::merit(const std::string& move) const {
    const auto reason = traits_of(*puzzle_.type).merit(*start_.game, move);
    return reason ? "It " + reason->text(solver(), seats_) + "." : "";
}

std::vector<std::string> PuzzleAttempt::line_from(const std::string& move) const {
    return move == puzzle_.answer() ? puzzle_.line : std::vector{move};
}

}  // namespace parlour::core
