#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace parlour::players {

/// A `Skill`, and the rating that calibration measured for it.
struct RatedSkill {
    int skill;
    int elo;
};

/// Rising in both skill and rating. House rules take the ratings of the variant that they are named after.
std::vector<RatedSkill> ratings_of(std::string_view game, std::string_view variant);

/// By interpolation, and no further than the first and last that were measured.
int skill_rated(std::span<const RatedSkill> ratings, int elo);

/// From the lowest rating measured in any variant to the highest.
std::pair<int, int> rating_range();

}  // namespace parlour::players
