#pragma once

#include <optional>
#include <string>
#include <vector>

#include "clients/core/coach/puzzle_log.hpp"

namespace parlour::core {

/// A player's tries at one puzzle. The moves that it is given are legal, and as the game writes them.
class PuzzleAttempt {
public:
    PuzzleAttempt(PuzzleLog& log, std::size_t place);

    const Puzzle& puzzle() const { return puzzle_; }
    const Moment& start() const { return start_; }
    Seat solver() const { return start_.game->turn(); }
    const Seats& seats() const { return seats_; }

    /// None if that is for a review of the move to say: it is right if it is sound.
    std::optional<bool> is_right(const std::string& move) const;
    /// Only the first try goes into the log.
    Result<void> note(bool is_right);

    /// `Not E: it leaves C open to a capture of five. Try again.`
    std::string objection(const std::string& move) const;
    /// Of a right move: `It captures five.` It may be empty.
    std::string merit(const std::string& move) const;
    /// A right move, and what may follow it.
    std::vector<std::string> line_from(const std::string& move) const;

private:
    PuzzleLog& log_;
    Puzzle puzzle_;
    Moment start_;
    Seats seats_;
    bool has_tried_ = false;
};

}  // namespace parlour::core
