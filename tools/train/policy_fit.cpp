#include "tools/train/policy_fit.hpp"

#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "games/dominoes/hand.hpp"
#include "players/dominoes/world.hpp"
#include "tools/train/least_squares.hpp"

namespace parlour::dominoes {
namespace {

/// The mover's points less the mean of the other sides', once the hand is played out, in pips.
double result_of(Play play, World world) {
    const std::size_t mover = world.side();
    for (world.play(play); !world.is_over();) {
        world.play(world.usual_move());
    }
    double result = 0;
    for (int side = 0; side < world.sides(); ++side) {
        const double points = world.position.scores[seat_at(side)];
        result += side == static_cast<int>(mover) ? points : -points / (world.sides() - 1);
    }
    return result * pips_per_point(world.position.settings);
}

/// Only the differences between the plays of one choice matter, so features are taken from their mean.
void add_choice(const World& world, train::LeastSquares& fit) {
    const Outlook outlook(world.position, world.common);
    const auto plays = distinct_plays(world.position);
    std::vector<Features> features;
    std::array<double, feature_count> mean{};
    for (const Play play : plays) {
        std::ranges::transform(
            mean, features.emplace_back(outlook.features_of(play)), mean.begin(),
            [&](double sum, double feature) { return sum + feature / static_cast<double>(plays.size()); });
    }
    for (std::size_t index = 0; index < plays.size(); ++index) {
        std::array<double, feature_count> offsets{};
        std::ranges::transform(features[index], mean, offsets.begin(),
                               [](double feature, double usual) { return (feature - usual) / feature_unit; });
        fit.add(offsets, result_of(plays[index], world));
    }
}

FeatureWeights weights_from(const train::LeastSquares& fit) {
    // Holds the weights of rare and absent features near zero.
    constexpr double ridge = 200;
    FeatureWeights weights{};
    std::ranges::transform(fit.solve(ridge), weights.begin(),
                           [](double points) { return static_cast<int>(std::lround(100 * points)); });
    return weights;
}

Policy improve(const Policy& policy, const Settings& settings, int hands) {
    std::array phases{train::LeastSquares(feature_count), train::LeastSquares(feature_count)};
    for (int number = 1; number <= hands; ++number) {
        const Shuffle shuffle = Shuffle::of(std::to_string(hands), number, settings.seats);
        World world{Hand::deal(settings, shuffle.deck, shuffle.lot, {})->now(), {}, &policy};
        for (; !world.is_over(); world.play(world.usual_move())) {
            if (world.has_choice()) {
                add_choice(world, phases[Policy::phase_of(world.position)]);
            }
        }
    }
    // House rules may add draws to a game that has none.
    return {{weights_from(phases[settings.has_draws() ? 0 : 1]), weights_from(phases[1])}};
}

}  // namespace

Policy untrained_policy() {
    Policy policy{};
    for (FeatureWeights& weights : policy.weights) {
        weights[points_scored] = 100;
        weights[pips_shed] = 1;
    }
    return policy;
}

Policy fit_policy(const Settings& settings, int most_hands) {
    Policy policy = untrained_policy();
    for (const int hands : {most_hands / 10, most_hands / 5, most_hands}) {
        policy = improve(policy, settings, hands);
    }
    return policy;
}

}  // namespace parlour::dominoes
