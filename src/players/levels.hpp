#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "players/player.hpp"
#include "search/deepening.hpp"

namespace parlour::players {

/// What a board game's level may do, and how it errs.
struct Level {
    int depth;
    search::Nodes nodes;
    /// Each root move gets from 0 to this much added to its score.
    int noise = 0;
    /// How often, in percent, it plays the second-best and the third-best move.
    int second_best = 0;
    int third_best = 0;
};

using Levels = std::array<Level, top_level>;

/// The level that makes this move, or 0 for a move at random. Skill 200 is level 1, 400 is level 2 and so
/// on; a skill in between plays as the higher level on that share of its moves, chosen by `luck`.
int level_for(const SearchOptions& options, std::uint64_t luck);

/// Holds a plan to the level that the options ask for, and returns the rank of the move to play.
std::size_t apply_level(search::Plan& plan, const Levels& levels, const SearchOptions& options,
                        std::uint64_t luck);

}  // namespace parlour::players
