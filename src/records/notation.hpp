#pragma once

#include <string>
#include <vector>

#include "games/seat.hpp"

namespace parlour::records {

/// Movetext, in pieces that no line break may part. A piece of "\n" is a break.
using Pieces = std::vector<std::string>;

/// A move as a record shows it.
struct NotatedMove {
    std::string text;
    int number = 0;
    /// Whether it shares its number with what comes before, as Black's move does.
    bool shares_number = false;
    /// What happened since the move before, such as draws and passes.
    Pieces lead_in;

    /// `3. d2` or `d6`; or `3... d6`, where the line `resumes` after a variation or begins.
    std::string written(bool resumes) const;
};

struct Notation {
    std::vector<NotatedMove> moves;
    Pieces after_last_move;
};

/// Numbers the moves of two sides in pairs.
Notation numbered_in_pairs(std::vector<std::string> moves, Seat first);

}  // namespace parlour::records
