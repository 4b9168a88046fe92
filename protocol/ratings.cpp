#include "protocol/ratings.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace parlour::protocol {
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
    {"merrills", "no_flying", {0, 282, 521, 785, 1048, 1174, 1246, 1361, 1491, 1558, 1635, 1711, 1794}},
    {"merrills", "lasker", {0, 396, 721, 1017, 1375, 1454, 1607, 1748, 1902, 1932, 2011, 2096, 2161}},
    {"merrills", "twelve", {0, 310, 561, 839, 1109, 1256, 1385, 1474, 1603, 1672, 1757, 1810, 1847}},
    {"merrills", "morabaraba", {0, 281, 527, 775, 1060, 1188, 1328, 1426, 1549, 1602, 1684, 1725, 1768}},
    {"merrills", "six", {0, 241, 420, 547, 714, 843, 964, 1095, 1281, 1337, 1393, 1426, 1455}},
    {"oware", "abapa", {0, 172, 309, 413, 535, 676, 778, 1121, 1554, 1782, 2018, 2251, 2469}},
    {"oware", "awari", {0, 158, 275, 396, 521, 642, 787, 1094, 1481, 1704, 1933, 2146, 2389}},
    {"dominoes", "all_fives", {0, 202, 372, 524, 672, 711, 766, 840, 895, 939, 973, 1011, 1041}},
    {"dominoes", "draw", {0, 46, 113, 164, 203, 260, 353, 404, 457, 500, 511, 554, 600}},
    {"dominoes", "block", {0, 8, 67, 93, 147, 213, 282, 388, 478, 614, 697, 754, 782}},
    {"dominoes", "partnership", {0, 37, 63, 124, 165, 240, 324, 362, 425, 475, 514, 585, 629}},
    {"dominoes", "jamaican", {0, 13, 68, 107, 125, 185, 233, 345, 439, 554, 654, 748, 811}},
    {"dominoes", "fives_and_threes", {0, 194, 352, 476, 628, 652, 692, 733, 757, 769, 779, 799, 807}},
});

const auto& row_for(const auto& rows, std::string_view game, std::string_view variant) {
    for (const auto& row : rows) {
        if (row.game == game && row.variant == variant) {
            return row;
        }
    }
    throw std::logic_error("a variant has no ratings");
}

int interpolate(std::span<const RatedStep> ratings, int RatedStep::*from, int RatedStep::*to, int value) {
    const auto above = std::ranges::lower_bound(ratings, value, {}, from);
    if (above == ratings.begin() || above == ratings.end()) {
        return (above == ratings.begin() ? ratings.front() : ratings.back()).*to;
    }
    const RatedStep low = *std::prev(above);
    const RatedStep high = *above;
    return low.*to + (high.*to - low.*to) * (value - low.*from) / (high.*from - low.*from);
}

}  // namespace

std::vector<RatedStep> skill_ratings(std::string_view game, std::string_view variant) {
    std::vector<RatedStep> ratings;
    for (const int elo : row_for(calibrations, game, variant).elos) {
        ratings.push_back({rated_skills[ratings.size()], elo});
    }
    return ratings;
}

std::vector<RatedStep> rung_ratings(std::string_view game, std::string_view variant, int steps_per_rung) {
    std::vector<RatedStep> ratings;
    for (const int elo : row_for(fitted_rungs(), game, variant).elos) {
        ratings.push_back({static_cast<int>(ratings.size()) * steps_per_rung, elo});
    }
    return ratings;
}

int step_rated(std::span<const RatedStep> ratings, int elo) {
    return interpolate(ratings, &RatedStep::elo, &RatedStep::step, elo);
}

int rating_of_step(std::span<const RatedStep> ratings, int step) {
    return interpolate(ratings, &RatedStep::step, &RatedStep::elo, step);
}

int highest_rating() {
    int highest = 0;
    for (const FittedRungs& each : fitted_rungs()) {
        highest = std::max(highest, each.elos.back());
    }
    return highest;
}

}  // namespace parlour::protocol
