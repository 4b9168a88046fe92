#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/registry.hpp"
#include "tools/match/plan/entrant.hpp"
#include "tools/match/plan/tournament.hpp"

namespace parlour::match {

struct OpeningOptions {
    /// Empty for random openings.
    std::string file;
    /// Whether the file was said to hold positions, and so may hold no moves.
    bool has_only_positions = false;
    bool is_shuffled = false;
    std::optional<int> plies;
    /// The opening of round 1, from 1.
    std::int32_t start = 1;
};

/// Scores are in hundredths, and a move is one by each side.
struct Adjudication {
    struct Draw {
        int from_move = 0;
        int moves = 1;
        int score = 0;
    };
    struct Resign {
        int moves = 1;
        int score = 0;
        /// Whether the winner's scores must agree.
        bool is_two_sided = false;
    };

    std::optional<Draw> draw;
    std::optional<Resign> resign;
    std::optional<int> most_moves;
};

/// All that decides the games of a run.
struct Plan {
    const GameType* game = nullptr;
    Tournament tournament;
    /// In the order of the tournament's engines.
    std::vector<Entrant> entrants;
    OpeningOptions openings;
    Adjudication adjudication;
};

}  // namespace parlour::match
