#include "tools/train/pace_fit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "players/dominoes/world.hpp"
#include "tools/train/hand_series.hpp"

namespace parlour::dominoes {
namespace {

/// A game between two hands, and the side that went on to win it.
struct Interval {
    Scores scores;
    std::optional<Seat> leader;
    std::size_t winner = 0;
};

std::vector<Interval> play_games(const Policy& policy, const Settings& settings, int hands) {
    std::vector<Interval> intervals;
    std::size_t decided = 0;
    HandSeries series(settings, "pace");
    for (int hand = 0; hand < hands; ++hand) {
        World world{series.deal(), {}, &policy};
        while (!world.is_over()) {
            world.play(world.usual_move());
        }
        const Scores& scores = world.position.scores;
        if (series.finish(world.position)) {
            intervals.push_back({scores, earned_lead(world.position)});
            continue;
        }
        for (; decided < intervals.size(); ++decided) {
            intervals[decided].winner = std::ranges::max_element(scores) - scores.begin();
        }
    }
    intervals.resize(decided);
    return intervals;
}

}  // namespace

Pace fit_pace(const Policy& policy, const Settings& settings, int hands) {
    const std::vector<Interval> intervals = play_games(policy, settings, hands);
    const auto log_likelihood = [&](const Pace& pace) {
        double sum = 0;
        for (const auto& [scores, leader, winner] : intervals) {
            sum += std::log(1.0 + winning_chances(scores, settings, pace, leader)[winner]);
        }
        return sum;
    };
    Pace best = usual_pace(settings);
    double likeliest = log_likelihood(best);
    for (bool has_improved = true; has_improved;) {
        has_improved = false;
        for (int Pace::*const term : {&Pace::stride, &Pace::least_need, &Pace::lead}) {
            for (const int step : {4, -4, 1, -1}) {
                Pace next = best;
                next.*term += step;
                const bool is_sound = next.stride > 0 && next.lead >= 0 && next.least_need >= 0;
                if (const double likelihood = is_sound ? log_likelihood(next) : likeliest;
                    likelihood > likeliest) {
                    best = next;
                    likeliest = likelihood;
                    has_improved = true;
                }
            }
        }
    }
    return best;
}

}  // namespace parlour::dominoes
