#include "search/contempt.hpp"

#include <algorithm>
#include <chrono>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "games/merrills/game.hpp"
#include "players/merrills/evaluator.hpp"
#include "tests/players/thinking.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"

namespace parlour {
namespace {

constexpr search::Limits by_nodes{.nodes = 1000};
/// The nodes end it, so it is the same on every run.
constexpr search::Limits on_the_clock{.nodes = by_nodes.nodes, .move_time = std::chrono::hours(1)};

/// Its men less the opponent's, summed over the first 40 plies of some games. The opponent has no contempt.
int lead_with(const players::SearchOptions& options) {
    Random random(1);
    int lead = 0;
    for (int number = 0; number < 30; ++number) {
        auto game = test::must(merrills::Game::start({}));
        while (!game.outcome() && game.plies_played() < 40) {
            const auto player = test::seated("merrills", game.view(game.turn()));
            const bool is_own = game.turn() == Seat::p1;
            const std::string move = game.plies_played() < 4 ? random.pick(game.legal_moves())
                                     : is_own ? test::think(*player, options, on_the_clock).move()
                                              : test::think(*player, {}, by_nodes).move();
            test::must(game.play(move));
            lead += (is_own ? -1 : 1) * (game.now().mover().count() - game.now().opponent().count());
        }
    }
    return lead;
}

/// Gives every position one score. The mover's prospects are 60, and its opponent's 20.
template <typename Classical = merrills::Evaluator>
struct Constant : Classical {
    using Position = typename Classical::Position;

    explicit Constant(int always) : Classical({}), score(always) {}

    search::Evaluation evaluate(const Position& /*position*/) const { return {score}; }
    std::pair<search::Evaluation, int> evaluate(const Position& /*position*/, bool for_mover) const {
        return {{score}, for_mover ? 60 : 20};
    }

    int score;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(contempt)

BOOST_AUTO_TEST_CASE(it_favours_the_root_by_its_prospects_and_leaves_no_trace_in_a_score) {
    constexpr search::Contempt contempt(10, 0);
    const merrills::Position start;
    BOOST_TEST(contempt.evaluate(Constant(5), start, {2}).score == 5 + 160);
    BOOST_TEST(contempt.evaluate(Constant(5), start, {3}).score == 5 - 60);
    BOOST_TEST(search::Contempt().evaluate(Constant(5), start, {2}).score == 5);
    BOOST_TEST(contempt.removed_from({165}, Constant(5), start, {2}).value == 5);
    BOOST_TEST(contempt.removed_from({55}, Constant(5), start, {3}).value == -5);
    BOOST_TEST(contempt.removed_from({0}, Constant(5), start, {2}).value == 0);
    BOOST_TEST(contempt.removed_from(search::mate - 5, Constant(5), start, {2}).value ==
               (search::mate - 5).value);
    BOOST_TEST(contempt.salt() != search::Contempt(10, 1).salt());
    BOOST_TEST(search::Contempt(0, 1).salt() == search::Contempt().salt());
}

BOOST_AUTO_TEST_CASE(prospects_count_for_nothing_in_a_loss_and_for_all_in_a_win) {
    constexpr search::Contempt contempt(10, 0);
    const merrills::Position start;
    BOOST_TEST(contempt.evaluate(Constant(-200), start, {0}).score == -200 + 10);
    BOOST_TEST(contempt.evaluate(Constant(200), start, {0}).score == 200 + 260);
    BOOST_TEST(contempt.evaluate(Constant(200), start, {1}).score == 200 - 10);
    BOOST_TEST(search::Contempt(-30, 0).evaluate(Constant(200), start, {0}).score == 200 - 30);
}

BOOST_AUTO_TEST_CASE(on_the_clock_it_keeps_more_men, *test::Lengthy()) {
    const int pressing = lead_with({});
    const int impartial = lead_with({.weights = "search.contempt=0"});
    BOOST_TEST(pressing > impartial + 100);
}

BOOST_AUTO_TEST_CASE(analysis_has_none_and_scores_on_the_clock_do_not_flatter) {
    const players::SearchOptions impartial{.weights = "search.contempt=0"};
    auto rows = test::read_vectors("merrills-choices.tsv");
    rows.resize(100);
    int flattery = 0;
    for (const test::VectorRow& row : rows) {
        const auto player = test::seated("merrills", fmt::format("fen {}", row["position"]));
        const test::Thinking plain = test::think(*player, impartial, on_the_clock);
        for (const test::Thinking& analysis :
             {test::think(*player, {}, by_nodes), test::think(*player, {.analyses = true}, on_the_clock)}) {
            BOOST_TEST(
                (analysis.best.front().pv == plain.best.front().pv && analysis.score() == plain.score()));
        }

        flattery += std::clamp(test::think(*player, {}, on_the_clock).score() - plain.score(), -100, 100);
    }
    BOOST_TEST(std::abs(flattery) < 5 * std::ssize(rows));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
