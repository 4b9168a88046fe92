#include <cmath>

#include <boost/test/unit_test.hpp>

#include "games/dominoes/hand.hpp"
#include "players/dominoes/world.hpp"
#include "tests/support/results.hpp"
#include "tests/support/sanitizers.hpp"
#include "tools/train/least_squares.hpp"
#include "tools/train/policy_fit.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::dominoes {
namespace {

/// The first policy's points less the second's, over one deal played from both seats.
int lead_in_deal(const std::array<Policy, 2>& policies, const Settings& settings, int number) {
    const Shuffle shuffle = Shuffle::of("held out", number, settings.seats);
    int lead = 0;
    for (const int own : {0, 1}) {
        World world{Hand::deal(settings, shuffle.deck, shuffle.lot, {})->now(), {}, policies.data()};
        while (!world.is_over()) {
            world.policy = &policies[world.side() ^ own];
            world.play(world.usual_move());
        }
        lead += world.position.scores[seat_at(own)] - world.position.scores[seat_at(1 - own)];
    }
    return lead;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(policy_training)

BOOST_AUTO_TEST_CASE(a_fitted_policy_beats_the_untrained_one_in_deals_that_it_has_not_seen,
                     *test::Lengthy()) {
    constexpr int deals = 4000;
    for (const std::string_view variant : {"all_fives", "draw", "block"}) {
        const Settings settings = test::must(
            Settings::of({.variant = std::string(variant), .players = 2, .target = highest_target}));
        const std::array policies{fit_policy(settings, 2000), untrained_policy()};
        double sum = 0;
        double squares = 0;
        for (int number = 1; number <= deals; ++number) {
            const int lead = lead_in_deal(policies, settings, number);
            sum += lead;
            squares += lead * lead;
        }
        const double standard_errors = sum / std::sqrt(squares);
        BOOST_TEST_MESSAGE(variant << ": " << sum / deals / 2 << " points a hand, " << standard_errors
                                   << " errors");
        BOOST_TEST(standard_errors > 5);
    }
}

BOOST_AUTO_TEST_CASE(least_squares_finds_the_weights_and_holds_an_absent_input_at_zero) {
    train::LeastSquares fit(3);
    for (const auto& [x, y] : {std::pair{1.0, 0.0}, {1.0, 1.0}, {2.0, -3.0}}) {
        fit.add(std::array{x, 0.0, y}, 2 * x - 5 * y);
    }
    const std::vector<double> weights = fit.solve(1e-9);
    BOOST_TEST(std::abs(weights[0] - 2) + std::abs(weights[1]) + std::abs(weights[2] + 5) < 1e-6);
}

BOOST_AUTO_TEST_CASE(a_policy_is_fitted_to_the_hands_for_every_variant_and_seating) {
    std::vector<std::string> progress;
    const Workers workers{1, [&progress](std::string_view line) { progress.emplace_back(line); }};
    const auto fit = [&](int hands) {
        return test::must(train::dominoes_recipe().policy.make({hands}, workers));
    };
    const std::string source = fit(20);
    BOOST_TEST(progress.size() == fitted_policies().size());
    BOOST_TEST(source.find("{\"block\", \"\", 4, true,\n") != std::string::npos);
    BOOST_TEST(source == fit(20));
    BOOST_TEST(source != fit(30));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
