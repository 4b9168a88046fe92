#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "games/dominoes/layout.hpp"
#include "tests/games/dominoes/fixtures.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::dominoes {
namespace {

using test::code_of;
using test::must;

Table table_after(std::string_view plays) {
    Table table(true);
    for (const std::string_view play : split_words(plays)) {
        table.lay(must(parse_play(play)));
    }
    return table;
}

std::string deal_text(std::string_view seed, int hand_number) {
    const Shuffle shuffle = Shuffle::of(seed, hand_number, 4);
    return fmt::format("{} lot {}",
                       join(to_texts(std::vector(shuffle.deck.begin(), shuffle.deck.end())), ","),
                       number_of(shuffle.lot));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rules)

BOOST_DATA_TEST_CASE(each_hand_replays_to_its_scores, test::read_vectors("dominoes-hands.tsv"), row) {
    const Settings settings = must(Settings::of({.variant = row["variant"],
                                                 .players = std::stoi(row["players"]),
                                                 .teams = row["teams"] == "yes",
                                                 .target = std::stoi(row["target"])}));
    const Scores scores = scores_from(row["scores_before"]);
    Hand hand =
        must(Hand::deal(settings, deck_from(row["deck"]), seat_at(std::stoi(row["leader"]) - 1), scores));
    const View given = must(view_from(row["a_view"], row["variant"]));
    bool has_met_the_view = false;
    for (const std::string_view event : split_words(row["events"])) {
        if (const auto play = parse_play(event)) {
            has_met_the_view |= to_text(hand.view(given.seat())) == to_text(given);
            must(hand.play(*play));
        }
    }
    BOOST_TEST(join(to_texts(hand.events())) == row["events"]);
    BOOST_TEST(name_of(hand.summary().value().ending) == row["ending"]);
    BOOST_TEST(join(settings.in_play(hand.summary().value().scores), ",") == row["scores_after"]);
    BOOST_TEST(has_met_the_view);
    BOOST_TEST(join(to_texts(given.plays())) == row["its_legal_moves"]);
    if (settings.variant == Variant::all_fives) {
        BOOST_TEST("position " + to_text(given) == row["a_view"]);
    }
}

BOOST_AUTO_TEST_CASE(seeded_deals_never_change) {
    BOOST_TEST(deal_text("", 1) ==
               "3-3,4-1,6-3,6-5,2-2,5-2,6-2,5-4,6-0,4-4,2-0,6-1,5-1,1-0,"
               "6-6,4-2,5-3,3-1,0-0,4-3,5-5,3-0,5-0,2-1,4-0,6-4,1-1,3-2 lot 3");
    BOOST_TEST(deal_text("parlour", 1) ==
               "6-3,1-1,6-0,1-0,2-0,6-5,5-1,5-3,4-3,2-1,6-1,2-2,4-4,3-3,"
               "3-1,6-4,5-0,4-0,0-0,4-2,4-1,5-4,5-5,5-2,6-6,6-2,3-2,3-0 lot 1");
    BOOST_TEST(deal_text("parlour", 2) ==
               "5-5,5-1,6-3,4-2,6-5,6-0,3-1,3-3,6-6,5-2,2-0,2-2,4-4,5-0,"
               "3-0,6-1,1-0,4-0,4-1,6-2,5-3,5-4,4-3,6-4,0-0,1-1,3-2,2-1 lot 3");
}

BOOST_AUTO_TEST_CASE(the_set_has_each_tile_once) {
    Deck deck = Shuffle::of("set", 1, 2).deck;
    BOOST_TEST(code_of(Hand::deal({}, deck, Seat::p1, {})) == "ok");
    BOOST_TEST(pips_in(all_tiles) == 168);
    deck[27] = deck[0];
    BOOST_TEST(Hand::deal({}, deck, Seat::p1, {}).error().message ==
               "the set has " + to_text(deck[0]) + " twice");
}

BOOST_AUTO_TEST_CASE(the_spinner_counts_until_both_sides_are_covered) {
    BOOST_TEST(table_after("6-6@L").count() == 12);
    BOOST_TEST(table_after("6-6@L 6-1@R").count() == 13);
    BOOST_TEST(!table_after("6-6@L 6-1@R 3-1@R").is_open(Arm::up));
    BOOST_TEST(table_after("6-6@L 6-1@R 6-3@L").count() == 4);
    BOOST_TEST(table_after("6-6@L 6-1@R 6-3@L 6-0@U").count() == 4);
    BOOST_TEST(table_after("6-6@L 6-1@R 6-3@L 6-2@U 2-2@U").count() == 8);
    BOOST_TEST(table_after("6-4@L 4-4@R 4-1@R").face(Arm::down) == 4);
    BOOST_TEST(table_after("6-4@L 4-4@R 6-6@L 6-1@L").face(Arm::down) == Table::no_face);
}

BOOST_AUTO_TEST_CASE(pips_are_added_before_they_are_rounded) {
    const Settings settings = must(Settings::of({.players = 4}));
    const Award award = award_to(Seat::p1, settings, hands_from({"", "6-6 1-0", "6-5 2-0", "5-5 3-0"}));
    BOOST_TEST(award.pips == 39);
    BOOST_TEST(join(award.points) == "40 0 0 0");
}

BOOST_AUTO_TEST_CASE(a_team_that_goes_out_wins_whatever_it_holds) {
    Position position{.settings = must(Settings::of({.variant = "block", .players = 4, .teams = true})),
                      .hands = hands_from({"2-1", "1-0", "6-6 6-5", "3-0"})};
    position.play(must(parse_play("2-1@L")));
    BOOST_TEST((position.award().winner == Seat::p1));
    BOOST_TEST(join(position.scores) == "4 0 4 0");
}

BOOST_AUTO_TEST_CASE(a_tie_is_shared_only_by_two_of_three_seats_in_all_fives) {
    const auto points = [](const Rules& rules, const std::vector<std::string_view>& hands) {
        return join(award_when_blocked(must(Settings::of(rules)), hands_from(hands)).points);
    };
    BOOST_TEST(points({.players = 3}, {"6-6 2-1", "4-0", "3-1"}) == "0 8 7 0");
    BOOST_TEST(points({.players = 3}, {"2-2", "4-0", "3-1"}) == "0 0 0 0");
    BOOST_TEST(points({.players = 3}, {"4-0", "3-1", "1-0"}) == "0 0 10 0");
    BOOST_TEST(points({.variant = "draw", .players = 3}, {"6-6", "4-0", "3-1"}) == "0 0 0 0");
}

BOOST_AUTO_TEST_CASE(the_layout_turns_each_tile_to_its_neighbour) {
    const View view =
        must(view_from("view players 2 seat 1 leader 1 hand 6-4,4-1,4-2,0-0,1-0,2-0,3-0,5-0,1-1 "
                       "moves 6-4@L 4-4@R 4-1@R 6-3@L 4-2@U 5-4@D 2-0@U"));
    const std::vector<std::string> picture{"          U [4|2][2|0]",    "L [3|6][6|4][4|4][4|1] R",
                                           "          D [4|5]",         "ends L=3 R=1 U=0 D=5, count 9",
                                           "seat 1: score 10, tiles 5", "seat 2: score 0, tiles 6, to move",
                                           "boneyard 10, target 250",   "seat 1 holds 0-0 1-0 3-0 5-0 1-1"};
    BOOST_TEST(draw_diagram(view) == picture, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
