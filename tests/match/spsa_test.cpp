#include "tools/match/tune/spsa.hpp"

#include <cmath>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"

namespace parlour::match {

BOOST_AUTO_TEST_SUITE(spsa)

BOOST_AUTO_TEST_CASE(it_finds_the_best_values_from_noisy_games_and_keeps_to_the_bounds) {
    constexpr int rounds = 20'000;
    Spsa spsa({{"whole", 20, 0, 100, 10, 0.01},
               {"real", 0.9, 0, 1, 0.1, 0.01, false},
               {"bounded", 3, 0, 5, 1, 0.01}},
              rounds, 7);
    const auto elo_of = [](const Values& values) {
        return -std::pow(values[0] - 60, 2) / 10 - 1000 * std::pow(values[1] - 0.3, 2) + 30 * values[2];
    };
    Random random(1);
    for (int round = 1; round <= rounds; ++round) {
        const Trial trial = spsa.trial(round);
        BOOST_REQUIRE(trial.first[0] == std::trunc(trial.first[0]) &&
                      std::max(trial.first[2], trial.second[2]) <= 5);
        const double chance = 1 / (1 + std::pow(10, (elo_of(trial.second) - elo_of(trial.first)) / 400));
        const auto game = [&] {
            return static_cast<double>(random.below(1'000'000)) < chance * 1e6 ? 1 : -1;
        };
        const int first_game = game();
        spsa.learn(trial, first_game + game());
    }
    BOOST_TEST(std::abs(spsa.values()[0] - 60) < 8);
    BOOST_TEST(std::abs(spsa.values()[1] - 0.3) < 0.08);
    BOOST_TEST(spsa.values()[2] > 4.5);
}

BOOST_AUTO_TEST_CASE(in_the_last_round_a_win_moves_a_value_by_the_rate_times_the_step) {
    Spsa spsa({{"real", 50, 0, 100, 4, 0.25, false}}, 100, 1);
    const Trial trial = spsa.trial(100);
    BOOST_TEST(trial.first[0] - trial.second[0] == 8 * trial.directions[0]);
    spsa.learn(trial, 1);
    BOOST_TEST(spsa.values()[0] == 50 + trial.directions[0]);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::match
