#include "search/contempt.hpp"

#include <algorithm>
#include <chrono>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "games/merrills/game.hpp"
#include "tests/players/thinking.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"

namespace parlour {
namespace {

constexpr search::Limits by_nodes{.nodes = 1000};
/// The nodes end it, so it is the same on every run.
constexpr search::Limits on_the_clock{.nodes = by_nodes.nodes, .move_time = std::chrono::hours(1)};

/// By both sides, in the first 40 plies of some games against an opponent who has no contempt.
int men_taken_with(const players::SearchOptions& options) {
    Random random(1);
    int taken = 0;
    for (int number = 0; number < 30; ++number) {
        auto game = test::must(merrills::Game::start({}));
        while (!game.outcome() && game.plies_played() < 40) {
            const auto player = test::seated("merrills", game.view(game.turn()));
            const std::string move = game.plies_played() < 4 ? random.pick(game.legal_moves())
                                     : game.turn() == Seat::p1
                                         ? test::think(*player, options, on_the_clock).move()
                                         : test::think(*player, {}, by_nodes).move();
            taken += static_cast<int>(std::ranges::count(move, 'x'));
            test::must(game.play(move));
        }
    }
    return taken;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(contempt)

BOOST_AUTO_TEST_CASE(it_favours_the_root_and_leaves_no_trace_in_a_score) {
    constexpr search::Contempt contempt(10, 18, 0);
    BOOST_TEST(contempt.bonus(18, {0}) == 10);
    BOOST_TEST(contempt.bonus(16, {2}) == 30);
    BOOST_TEST(contempt.bonus(16, {3}) == -30);
    BOOST_TEST(contempt.removed_from({35}, 16).value == 5);
    BOOST_TEST(contempt.removed_from({0}, 16).value == 0);
    BOOST_TEST(contempt.removed_from(search::mate - 5, 16).value == (search::mate - 5).value);
    BOOST_TEST(contempt.salt() != search::Contempt(10, 18, 1).salt());
    BOOST_TEST(search::Contempt(0, 18, 1).salt() == search::Contempt().salt());
}

BOOST_AUTO_TEST_CASE(on_the_clock_it_trades_more_men, *test::Lengthy()) {
    BOOST_TEST(men_taken_with({}) > men_taken_with({.weights = "search.contempt=0"}) + 10);
}

BOOST_AUTO_TEST_CASE(analysis_has_none_and_scores_on_the_clock_do_not_flatter) {
    const players::SearchOptions impartial{.weights = "search.contempt=0"};
    auto rows = test::read_vectors("merrills-choices.tsv");
    rows.resize(100);
    int flattery = 0;
    for (const test::VectorRow& row : rows) {
        const auto player = test::seated("merrills", fmt::format("fen {}", row["position"]));
        const test::Thinking plain = test::think(*player, impartial, on_the_clock);
        const test::Thinking analysis = test::think(*player, {}, by_nodes);
        BOOST_TEST((analysis.best.front().pv == plain.best.front().pv && analysis.score() == plain.score()));

        flattery += std::clamp(test::think(*player, {}, on_the_clock).score() - plain.score(), -100, 100);
    }
    BOOST_TEST(std::abs(flattery) < 5 * std::ssize(rows));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
