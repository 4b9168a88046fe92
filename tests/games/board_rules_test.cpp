#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "games/merrills/game.hpp"
#include "games/oware/game.hpp"
#include "tests/support/results.hpp"

namespace parlour {
namespace {

/// A position, some moves, and what must come of them.
struct RuleCase {
    std::string_view game;
    std::string_view variant;
    std::string_view position;
    std::string_view moves;
    std::string_view expected;

    friend std::ostream& operator<<(std::ostream& out, const RuleCase& each) {
        return out << each.variant << ' ' << each.position << ' ' << each.moves;
    }
};

/// The code of the first refusal, or else the result, its reason and any scores.
std::string upshot(const RuleCase& each, std::optional<int> repetitions = {}) {
    const GameType& type = *test::must(find_game(each.game));
    auto game = type.start(
        {.rules = {.variant = std::string(each.variant), .repetitions = repetitions},
         .position = each.position.empty() ? std::nullopt : std::optional(std::string(each.position))});
    if (!game) {
        return test::code_of(game);
    }
    if (const auto played = (*game)->play_all(type.split_moves(each.moves)); !played) {
        return test::code_of(played);
    }
    const auto outcome = (*game)->outcome();
    return outcome ? std::string(
                         trim(outcome->result() + " " + outcome->reason + " " + join((*game)->scores(), ",")))
                   : "in play";
}

constexpr std::string_view sliding = "WW.BBB..W.....W...BBB... w 0 0 0 30";
constexpr std::string_view three_men = "BBB..W.W......W......... w 0 0 0 60";
constexpr std::string_view two_seeds = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";
constexpr std::string_view slam = "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S";

std::vector<RuleCase> merrills_cases() {
    const auto standard = [](std::string_view position, std::string_view moves, std::string_view expected) {
        return RuleCase{"merrills", "standard", position, moves, expected};
    };
    return {
        standard("", "d4", "not_a_move"),
        standard("", "d2-", "not_a_move"),
        standard("", "d2 d3 d2-d1", "men_in_hand"),
        standard(sliding, "g7", "no_men_in_hand"),
        standard(sliding, "b6-b4", "not_your_man"),
        standard("", "d2 D2", "occupied"),
        standard(sliding, "a7-g7", "not_adjacent"),
        standard(sliding, "g4-g7", "must_remove"),
        standard(sliding, "d7-g7xb6", "nothing_to_remove"),
        standard(sliding, "g4-g7xa7", "no_man_there"),
        standard("WW.BBB..W.....W...BB.... w 0 0 0 30", "g4-g7xb6", "man_in_mill"),
        standard(sliding, "G4 - G7 x b6", "in play"),
        standard("WW...................... w 7 8 0 4", "g7", "in play"),
        standard(three_men, "f6-a1", "in play"),
        {"merrills", "no_flying", three_men, "f6-a1", "not_adjacent"},
        standard("WW.BBB..W.....W......... w 0 0 0 30", "g4-g7xb6", "p1win few"),
        standard("WW.BBB..W.....W......... w 0 0 0 30", "g4-g7xb6 d6-d5", "game_over"),
        standard("BWB......W....W......BWB b 0 0 0 30", "", "p1win blocked"),
        standard(sliding, "e5-e4 b2-b4 e4-e5 b4-b2", "must_remove"),
        standard(three_men, "f6-f4 a7-a4 f4-f6 a4-a1 f6-f4 a1-a4 f4-f6 a4-a1 f6-f4 a1-a4", "draw repetition"),
        standard("BBB..W.W......W......... w 0 0 98 160", "f6-f4", "in play"),
        standard("BBB..W.W......W......... w 0 0 99 160", "f6-f4", "draw no_mill"),
        standard("WW.BBB..W.....W......... w 0 0 99 160", "g4-g7xb6", "p1win few"),
        standard("WWWWW................... w 5 9 0 0", "", "bad_position"),
        standard("........................ w 9 9 0", "", "bad_position"),
        standard("........................ x 9 9 0 0", "", "bad_position"),
        standard("........................ w 9 9 -1 0", "", "bad_position"),
        {"mill", "awari", "", "", "bad_value"},
    };
}

std::vector<RuleCase> oware_cases() {
    return {
        {"oware", "abapa", "", "G", "not_a_move"},
        {"oware", "abapa", "", "a", "not_your_house"},
        {"oware", "abapa", "", "AfF fA aA", "empty_house"},
        {"oware", "abapa", "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", "A", "must_feed"},
        {"oware", "awari", slam, "F", "grand_slam"},
        {"oware", "abapa", slam, "F", "in play"},
        {"oware", "awari", "0-0-0-0-0-2-1-2-0-0-0-0-21-22-S", "F", "p1win target 26,22"},
        {"oware", "abapa", "0-0-0-0-0-1-1-0-0-0-0-1-23-22-S", "F", "p1win target 25,22"},
        {"oware", "abapa", "0-0-0-0-0-1-1-0-0-0-0-1-23-22-S", "Ff", "game_over"},
        {"oware", "awari", "0-0-0-0-0-1-1-0-0-0-0-0-22-24-S", "F", "draw even 24,24"},
        {"oware", "abapa", "1-2-0-0-0-0-0-0-0-0-0-0-22-23-S", "", "p1win no_feed 25,23"},
        {"oware", "abapa", "0-0-0-0-0-0-0-0-0-0-3-0-22-23-S", "", "p2win no_feed 22,26"},
        {"awale", "abapa", two_seeds, "FfAaBbCcDdEe", "in play"},
        {"oware", "abapa", two_seeds, "FfAaBbCcDdEeFfAaBbCcDdEe", "draw cycle 24,24"},
        {"oware", "abapa", "4-4-4-4-4-4-4-4-4-4-4-4-0-1-S", "", "bad_position"},
        {"oware", "abapa", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", "", "bad_position"},
        {"oware", "abapa", "4-4-4", "", "bad_position"},
    };
}

}  // namespace

BOOST_AUTO_TEST_SUITE(board_rules)

BOOST_DATA_TEST_CASE(merrills_refusals_and_endings, merrills_cases(), each) {
    BOOST_TEST(upshot(each) == each.expected);
}

BOOST_DATA_TEST_CASE(oware_refusals_and_endings, oware_cases(), each) {
    BOOST_TEST(upshot(each) == each.expected);
}

BOOST_AUTO_TEST_CASE(oware_can_end_at_the_second_occurrence) {
    BOOST_TEST(upshot({"oware", "abapa", two_seeds, "FfAaBbCcDdEe"}, 2) == "draw cycle 24,24");
}

BOOST_AUTO_TEST_CASE(a_lap_skips_the_emptied_house) {
    auto game = test::must(oware::Game::start({.position = "23-0-0-0-0-0-4-4-4-4-4-5-0-0-S"}));
    test::must(game.play("A"));
    BOOST_TEST(game.position().value() == "0-3-2-2-2-2-6-6-6-6-6-7-0-0-N");
}

BOOST_AUTO_TEST_CASE(merrills_moves_are_listed_by_destination_origin_and_man_taken) {
    const auto game = test::must(merrills::Game::start({.position = "WW.B.B..W.....W...B..... w 0 0 0 30"}));
    BOOST_TEST(join(game.legal_moves()) ==
               "d7-g7 g4-g7xb6 g4-g7xf6 g4-g7xb2 d7-d6 e5-d5 a7-a4 e5-e4 g4-f4 g4-g1");
}

BOOST_AUTO_TEST_CASE(a_move_knows_its_mills_and_its_flight) {
    auto game = test::must(merrills::Game::start({.position = "WW.BBB........W........W w 1 0 0 30"}));
    test::must(game.play("g7xb6"));
    BOOST_TEST(game.turns().back().mills_closed == 2);
    BOOST_TEST(!game.turns().back().flew);

    game = test::must(merrills::Game::start({.position = std::string(three_men)}));
    test::must(game.play("f6-a1"));
    BOOST_TEST(game.turns().back().flew);
    BOOST_TEST((game.turns().back().side == Seat::p1));
}

BOOST_AUTO_TEST_CASE(a_draw_offer_lapses_when_the_other_side_moves) {
    auto game = test::must(merrills::Game::start({}));
    test::must(game.offer_draw(Seat::p1));
    test::must(game.play("d2"));
    auto accepted = game;
    test::must(accepted.accept_draw(Seat::p2));
    BOOST_TEST(accepted.outcome().value().reason == "agreement");

    test::must(game.play("d3"));
    BOOST_TEST(test::code_of(game.accept_draw(Seat::p2)) == "no_offer");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
