#include "players/ratings.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace parlour::players {
namespace {

constexpr std::array rated_skills{0, 50, 100, 150, 200, 300, 400, 500, 600, 700, 800, 900, 1000};

struct Calibration {
    std::string_view game;
    std::string_view variant;
    std::array<int, rated_skills.size()> elos;
};

/// From `parlour-match calibrate -game GAME -variant VARIANT`.
constexpr auto calibrations = std::to_array<Calibration>({
    {"merrills", "standard", {0, 337, 615, 908, 1286, 1458, 1505, 1637, 1792, 1861, 1959, 2038, 2136}},
    {"oware", "abapa", {0, 172, 309, 413, 535, 676, 778, 1121, 1554, 1782, 2018, 2251, 2469}},
    {"dominoes", "all_fives", {0, 202, 372, 524, 672, 712, 765, 828, 888, 928, 965, 999, 1032}},
});

}  // namespace

std::vector<RatedSkill> ratings_of(std::string_view game, std::string_view variant) {
    const auto* found = std::ranges::find_if(
        calibrations, [&](const Calibration& each) { return each.game == game && each.variant == variant; });
    if (found == calibrations.end()) {
        found = std::ranges::find(calibrations, game, &Calibration::game);
    }
    std::vector<RatedSkill> ratings;
    for (std::size_t index = 0; index < rated_skills.size(); ++index) {
        ratings.push_back({rated_skills[index], found->elos[index]});
    }
    return ratings;
}

int skill_rated(std::span<const RatedSkill> ratings, int elo) {
    const auto above = std::ranges::lower_bound(ratings, elo, {}, &RatedSkill::elo);
    if (above == ratings.begin() || above == ratings.end()) {
        return above == ratings.begin() ? ratings.front().skill : ratings.back().skill;
    }
    const RatedSkill below = *std::prev(above);
    return below.skill + (above->skill - below.skill) * (elo - below.elo) / (above->elo - below.elo);
}

std::pair<int, int> rating_range() {
    std::pair range{0, 0};
    for (const Calibration& each : calibrations) {
        range = {std::min(range.first, each.elos.front()), std::max(range.second, each.elos.back())};
    }
    return range;
}

}  // namespace parlour::players
