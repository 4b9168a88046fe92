#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "base/random.hpp"
#include "tools/match/stats/cross_table.hpp"

// Results drawn at random, for engines whose true strength is known.
namespace parlour::match {

/// Between 0 and 1, and never either.
inline double uniform(Random& random) {
    return (static_cast<double>(random.below(1'000'000)) + 0.5) / 1e6;
}

/// The half-points from a pair of games, whose opening favours one seat. `drawishness` is the share that are
/// drawn of the games that could be.
inline std::uint16_t play_pair(double elo, double drawishness, Random& random) {
    const double expected = expected_score(elo);
    const double room = std::min(expected, 1 - expected);
    const double bias = room * (1 - drawishness) * uniform(random);
    int points = 0;
    for (const double chance : {expected + bias, expected - bias}) {
        const double roll = uniform(random);
        points += (roll < chance - room * drawishness ? 1 : 0) + (roll < chance + room * drawishness ? 1 : 0);
    }
    return static_cast<std::uint16_t>(points);
}

inline std::deque<Meeting> round_robin_of(const std::vector<double>& elo, double drawishness, int rounds,
                                          Random& random) {
    std::deque<Meeting> meetings;
    for (int round = 1; round <= rounds; ++round) {
        for (std::uint16_t first = 0; first + 1U < elo.size(); ++first) {
            for (std::uint16_t second = first + 1U; second != elo.size(); ++second) {
                meetings.push_back(
                    {round, first, second, play_pair(elo[first] - elo[second], drawishness, random), 4});
            }
        }
    }
    return meetings;
}

}  // namespace parlour::match
