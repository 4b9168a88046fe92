#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/random.hpp"
#include "players/player.hpp"
#include "search/deepening.hpp"

namespace parlour::players {

/// How a line is judged where a search stops.
enum class Sight : std::uint8_t {
    /// By the short evaluation, as it stands. A capture that is about to be made is overlooked.
    naive,
    /// The same, after any captures.
    classical,
    /// By full strength's search and network.
    network
};

/// What a board game's level, or a rung of its ladder of rated opponents, may do, and how it errs.
struct Level {
    /// With none, a rung moves at random.
    int depth = search::max_depth.value;
    search::Nodes nodes = 0;
    /// Each root move gets from 0 to this much added to its score.
    int noise = 0;
    /// How often, in percent, it plays the second-best and the third-best move.
    int second_best = 0;
    int third_best = 0;
    /// See `softmax_bonus`.
    int temperature = 0;
    Sight sight = Sight::classical;
    /// How often, in percent, it only glances at the moves, and so overlooks any threat.
    int glances = 0;
    /// What it adds to a capture's score, as people do who cannot pass one by.
    int greed = 0;
};

using Levels = std::array<Level, top_level>;

/// The level that makes this move, or 0 for a move at random. Skill 200 is level 1, 400 is level 2 and so
/// on; a skill in between plays as the higher level on that share of its moves, chosen by `luck`.
int level_for(const SearchOptions& options, std::uint64_t luck);

/// The rung that makes this move. A place between two is shared between them in the same way.
template <typename Rungs>
const auto& rung_for(const Rungs& rungs, int place, std::uint64_t luck) {
    return rungs[std::min<std::size_t>((place + scale_below(luck, rung_parts)) / rung_parts,
                                       rungs.size() - 1)];
}

/// Gumbel noise. With it added to each score, a move that seems worse by the temperature is chosen 1/e as
/// often. Its tail is cut off, so one that seems worse by six times as much never is.
int softmax_bonus(int temperature, Random& random);

/// How a plan's result is to be taken.
struct Handicap {
    Sight sight;
    std::size_t rank_to_play = 0;
    int greed = 0;
    /// Whether the seed sometimes has it pass over its best move.
    bool slips = false;
};

/// Holds a plan to the level or the rung that the options ask for.
Handicap apply_level(search::Plan& plan, const Levels& levels, std::span<const Level> rungs,
                     const SearchOptions& options, std::uint64_t luck);

}  // namespace parlour::players
