#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "players/dominoes/assessment.hpp"
#include "players/dominoes/deals.hpp"
#include "search/pacer.hpp"

namespace parlour::dominoes {

struct Level {
    /// With none, a play is judged by what it scores at once.
    int deals = 0;
    /// How far each deal is played out. With none, every play looks the same.
    int plies = 0;
    /// Among equals. Otherwise luck decides.
    bool prefers_heavy = false;
    /// Each play gets a random bonus of up to this, in hundredths of a pip.
    int margin = 0;
    /// Whether the policy rates the plays and makes the play-outs.
    bool uses_policy = false;
    /// Each of its ratings gets a random error of up to this, in hundredths of a pip.
    int noise = 0;
    /// For `softmax_bonus` on those ratings, in hundredths of a pip.
    int temperature = 0;
    /// With any, it is full strength's search, held to so many.
    search::Nodes nodes = 0;
};

/// By number. The first, which `Skill` 0 uses, moves at random.
using Levels = std::array<Level, 6>;

/// Between two seats that score fives, a short look ahead already finds points.
inline constexpr Levels fives_levels{{
    {},
    {.plies = 1},
    {.deals = 1, .plies = 2, .prefers_heavy = true},
    {.deals = 3, .plies = 4, .prefers_heavy = true},
    {.deals = 11, .plies = 8, .prefers_heavy = true},
    {.deals = 64, .plies = 16, .prefers_heavy = true},
}};

/// In other games whose plays score, more is hidden or the scores are smaller, and it takes the policy to
/// gain.
inline constexpr Levels scoring_levels{{
    {},
    {.plies = 1},
    {.deals = 4, .plies = 2},
    {.plies = 1, .uses_policy = true},
    {.deals = 16, .plies = tile_count, .uses_policy = true},
    {.deals = 192, .plies = tile_count, .uses_policy = true},
}};

/// Where only a hand's end scores, a few short play-outs are no better than luck.
inline constexpr Levels shedding_levels{{
    {},
    {.plies = 1, .uses_policy = true, .noise = 3000},
    {.plies = 1, .uses_policy = true, .noise = 1200},
    {.plies = 1, .uses_policy = true, .noise = 550},
    {.plies = 1, .uses_policy = true},
    {.deals = 48, .plies = tile_count, .uses_policy = true},
}};

/// The rated opponents, from random play up. Most choose among the plays by how good the policy thinks them.
inline constexpr auto rungs = std::to_array<Level>({
    {},
    {.plies = 1, .uses_policy = true, .temperature = 2400},
    {.plies = 1, .uses_policy = true, .temperature = 1200},
    {.plies = 1, .uses_policy = true, .temperature = 700},
    {.plies = 1, .uses_policy = true, .temperature = 450},
    {.plies = 1, .uses_policy = true, .temperature = 280},
    {.plies = 1, .uses_policy = true, .temperature = 100},
    {.nodes = 1'500},
    {.nodes = 20'000},
});

constexpr const Levels& levels_for(const Settings& settings) {
    if (settings.counting == Counting::fives && settings.seats == 2) {
        return fives_levels;
    }
    return settings.has_count() ? scoring_levels : shedding_levels;
}

/// The levels' evaluation of a play-out, in hundredths of a point.
struct LevelWeights {
    /// For each point that the seat's side makes.
    int own = 100;
    /// Against each point that another side makes.
    int others = 100;
    /// Against each pip that the seat still holds where the play-out is cut short.
    int pips = 0;
};

/// Rates each play by play-outs in the same sampled deals. A deal that is cut short counts for
/// none.
Assessments assess_at_level(const View& view, const Deals& deals, std::vector<Play> plays, const Level& level,
                            const LevelWeights& weights, Random random, search::Pacer& pacer);

}  // namespace parlour::dominoes
