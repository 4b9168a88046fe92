#pragma once

#include <optional>
#include <vector>

#include "games/dominoes/table.hpp"

namespace parlour::dominoes {

/// What a player thinks of one play.
struct Assessment {
    Play play;
    /// The plies looked ahead.
    int depth = 0;
    /// The expected lead, in hundredths of a point.
    int score = 0;
    /// What follows it in best play, if the hand was solved.
    std::vector<Play> solution;
    /// The chance of winning the game, in parts of `search::whole_game`, where the search measures it.
    std::optional<int> worth;
};

/// The best first.
using Assessments = std::vector<Assessment>;

}  // namespace parlour::dominoes
