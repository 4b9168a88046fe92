#pragma once

#include <string>
#include <vector>

#include "games/seat.hpp"

namespace parlour::records {

/// Movetext, in fragments that no line break may part. A fragment of "\n" is a break.
using Fragments = std::vector<std::string>;

/// A move as a record shows it.
struct NumberedMove {
    std::string text;
    int number = 0;
    /// Whether it shares its number with what comes before, as Black's move does.
    bool shares_number = false;
    /// What happened since the move before, such as draws and passes.
    Fragments lead_in;

    /// `3. d2` or `d6`; or `3... d6`, where the line `resumes` after a variation or begins.
    std::string written(bool resumes) const;
};

struct NumberedMoves {
    std::vector<NumberedMove> moves;
    Fragments after_last_move;
};

/// Numbers the moves of two sides in pairs.
NumberedMoves numbered_in_pairs(std::vector<std::string> moves, Seat first);

}  // namespace parlour::records
