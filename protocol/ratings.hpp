#pragma once

#include <span>
#include <string_view>
#include <vector>

// The ratings of Parlour's own engine, on which `UCI_Elo` rests. Each variant has a scale of its own, with
// random play at 0. House rules take that of the variant that they are named after.
namespace parlour::protocol {

/// A `Skill`, or a place on the ladder of rated opponents, and what was measured for it.
struct RatedStep {
    int step;
    int elo;
};

/// These rise in both step and rating.
std::vector<RatedStep> skill_ratings(std::string_view game, std::string_view variant);
std::vector<RatedStep> rung_ratings(std::string_view game, std::string_view variant, int steps_per_rung = 1);

/// By interpolation, and no further than the first and last that were measured.
int step_rated(std::span<const RatedStep> ratings, int elo);
int rating_of_step(std::span<const RatedStep> ratings, int step);

/// Of any variant.
int highest_rating();

/// The rating of each rung of one variant's ladder, from the weakest.
struct FittedRungs {
    std::string_view game;
    std::string_view variant;
    std::vector<int> elos;
};

std::span<const FittedRungs> fitted_rungs();

}  // namespace parlour::protocol
