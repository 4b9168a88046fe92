#include <cstring>
#include <memory>

#include <boost/test/unit_test.hpp>

#include "games/dominoes/hand.hpp"
#include "players/dominoes/world.hpp"
#include "players/learnt_file.hpp"
#include "tests/support/results.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"
#include "tools/train/command_line.hpp"
#include "tools/train/dominoes_trainer.hpp"
#include "tools/train/pace_fit.hpp"

namespace parlour::dominoes {
namespace {

std::string trained(const test::Scratch& folder, int rounds, int hands, const Workers& workers) {
    return test::must(train_network({.rounds = rounds, .games = hands, .folder = folder.path()}, workers));
}

Workers silent(int threads) {
    return {threads, [](std::string_view /*line*/) {}};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(dominoes_training)

BOOST_AUTO_TEST_CASE(an_interrupted_run_ends_with_the_same_network_on_any_number_of_threads) {
    const test::Scratch whole;
    const test::Scratch broken;
    const Workers failing{2, [](std::string_view line) {
                              if (line.starts_with("Round 2")) {
                                  throw std::runtime_error("interrupted");
                              }
                          }};
    BOOST_CHECK_THROW(trained(broken, 2, 60, failing), std::runtime_error);
    BOOST_TEST((trained(broken, 2, 60, silent(3)) == trained(whole, 2, 60, silent(1))));
}

BOOST_AUTO_TEST_CASE(a_short_run_gains_on_the_linear_policy_in_deals_that_it_has_not_seen, *test::Lengthy()) {
    const test::Scratch folder;
    const std::string bytes = trained(folder, 4, 8000, silent(2));
    const auto network = std::make_unique<Network>();
    std::memcpy(network.get(), bytes.data() + players::learnt_header_size, sizeof *network);
    const Settings settings = test::must(Settings::of({}));
    const NetworkPolicy policy(*network, best_instruction_set(), settings);
    double sum = 0;
    double squares = 0;
    for (int number = 1; number <= 60'000; ++number) {
        const Shuffle shuffle = Shuffle::of("held out", number, settings.seats);
        double lead = -search::whole_game;
        for (const std::size_t own : {0U, 1U}) {
            World world{Hand::deal(settings, shuffle, settings.first, {}).now(),
                        {},
                        &Policy::of(settings),
                        fitted_policies().front().pace,
                        &policy};
            while (!world.is_over()) {
                world.network_plies = world.side() == own ? 1 : 0;
                world.play(world.usual_move());
            }
            lead += world.payoff().worth[own];
        }
        sum += lead;
        squares += lead * lead;
    }
    BOOST_TEST(sum / std::sqrt(squares) > 4);
}

BOOST_AUTO_TEST_CASE(the_lead_is_found_to_be_worth_points_only_where_it_is_earned, *test::Lengthy()) {
    const auto lead_in = [](const std::string& variant) {
        const Settings settings = test::must(Settings::of({.variant = variant}));
        return fit_pace(Policy::of(settings), settings, 20'000).lead;
    };
    BOOST_TEST(lead_in("all_fives") >= 4);
    BOOST_TEST(lead_in("block") == 0);
}

BOOST_AUTO_TEST_CASE(flags_that_only_a_board_game_uses_are_refused) {
    for (const std::string flag : {"--nodes=5", "--variant=block", "--tables=t", "samples.txt"}) {
        BOOST_TEST(!train::read_command_line({"network", "dominoes", "--output", "n", flag}), flag);
    }
    BOOST_TEST(test::must(train::read_command_line({"network", "dominoes", "--output", "n", "--games", "7"}))
                   .recipe.network.options.games == 7);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
