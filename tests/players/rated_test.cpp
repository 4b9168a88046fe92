#include <set>

#include <boost/test/unit_test.hpp>

#include "protocol/ratings.hpp"
#include "tests/players/thinking.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour {
namespace {

players::SearchOptions rated(std::string_view game, int elo, int seed) {
    const auto rungs =
        protocol::rung_ratings(game, test::must(find_game(game))->variants.front(), players::rung_parts);
    return {.seed = std::to_string(seed), .rung = protocol::step_rated(rungs, elo), .shows_chances = true};
}

constexpr std::string_view opening_hand =
    "view players 2 seat 1 leader 1 hand 0-0,1-0,3-0,6-0,4-2,6-2,3-3,6-4,5-5";

}  // namespace

BOOST_AUTO_TEST_SUITE(rated_opponents)

BOOST_AUTO_TEST_CASE(a_middling_one_never_ignores_a_mill_in_one) {
    const auto player = test::seated("merrills", "fen BW.W.B..B.W....W..B.W..B w 0 0 0 30");
    const auto with_mill = test::seated("merrills", "fen WW..B.B..B....WB....B.W. w 0 0 0 30");
    std::set<std::string> quiet_moves;
    for (int seed = 0; seed < test::sample_size(300); ++seed) {
        const players::SearchOptions options = rated("merrills", 900 + 3 * seed, seed);
        BOOST_TEST(test::think(*with_mill, options).move().starts_with("g4-g7x"), seed);
        quiet_moves.insert(test::think(*player, options).move());
    }
    BOOST_TEST(quiet_moves.size() > 1U);
}

BOOST_AUTO_TEST_CASE(each_repeats_its_move_whatever_the_threads_and_the_lines) {
    for (const GameType& type : game_types()) {
        const auto player = test::seated(type.name, type.has_deals ? opening_hand : "startpos");
        for (const auto [step, elo] : protocol::rung_ratings(type.name, type.variants.front())) {
            // The rungs above these differ only in their nodes.
            if (test::is_sanitized &&
                elo > protocol::skill_ratings(type.name, type.variants.front()).back().elo) {
                break;
            }
            players::SearchOptions options = rated(type.name, elo, step);
            const std::string move = test::think(*player, options).move();
            options.threads = options.multi_pv = 2;
            BOOST_TEST(test::think(*player, options).move() == move, type.name << ' ' << elo);
        }
    }
}

BOOST_AUTO_TEST_CASE(chances_rise_with_the_score_and_are_sure_of_a_forced_end) {
    for (const players::FittedChances& fitted : players::fitted_chances()) {
        for (const players::ChanceCurve& curve : fitted.network) {
            for (int score = -3000; score < 3000; score += 7) {
                const players::Chances chances = curve.at(score);
                BOOST_REQUIRE(chances.draw() >= 0 && chances.win <= curve.at(score + 7).win &&
                              chances.win == curve.at(-score).loss);
            }
        }
    }
    const auto chances = [](std::string_view game, std::string_view position) {
        return test::think(*test::seated(game, position), {.shows_chances = true}, {.nodes = 3000})
            .best.front()
            .chances.value();
    };
    BOOST_TEST(chances("merrills", "fen WW.BBB..W.....W......... w 0 0 0 4").win == 1000);
    BOOST_TEST(chances("merrills", "startpos").draw() > 500);
    // The game, and not the hand.
    const std::string hand = " leader 1 hand 0-0,1-0,3-0,6-0,4-2,6-2,3-3,6-4,5-5";
    BOOST_TEST(chances("dominoes", "view players 2 seat 1 scores 0,200" + hand).win < 50);
    BOOST_TEST(chances("dominoes", "view players 2 seat 1 scores 240,200" + hand).win == 1000);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace parlour
