#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "clients/core/coach/review_summary.hpp"
#include "games/dominoes/game.hpp"
#include "tests/core/sessions.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(review, Sessions)

BOOST_AUTO_TEST_CASE(a_blunder_is_numbered_as_the_record_is_and_explained) {
    const records::Record record = record_of("1. d2 d6 2. d5 f6 3. d7 b6xd2");
    const std::vector<core::MoveReview> moves = review(record, 4);
    BOOST_TEST((moves[0].number == "3." && moves[1].number == "3..." && moves[0].ply == 5U));
    BOOST_TEST(name_of(moves[0].grade) == "blunder");
    BOOST_TEST(
        mentions(explain(moves[0], core::watched_seats(record)), "It lets Black close a mill at b6. "));
    BOOST_TEST(review_of_seat(Seat::p1, record, moves).blunders == 1);

    const std::string json = review_json(moves);
    BOOST_TEST(json == review_json(review(record, 4)));
    const nlohmann::json first = nlohmann::json::parse(json)["moves"][0];
    BOOST_TEST(
        (first["ply"] == 5 && first["seat"] == 1 && first["move"] == "d7" && first["verdict"] == "blunder"));
    BOOST_TEST((first["best"] == moves[0].best_move() && first["chance_before"] > first["chance_after"]));

    const records::Record annotated = record_of(annotated_record(record, moves, core::watched_seats(record)));
    const records::Annotation& note = annotated.details.annotations.at(5);
    BOOST_TEST((note.nags.at(0) == 4 && note.variations.at(0).moves.front() == moves[0].best_move()));
    BOOST_TEST((record_of(annotated_record(annotated, moves, core::watched_seats(record))).details ==
                annotated.details));
}

BOOST_AUTO_TEST_CASE(a_slower_win_is_no_blunder_and_nothing_is_lost_in_a_lost_game) {
    // White can win at once, and has a second mill to spare.
    const std::vector<core::MoveReview> moves =
        review(record_of("[FEN \"WW.WW.B......WW.B.W..B.. w 0 0 0 40\"]\n1. b2-d2 a1-d1"));
    BOOST_TEST((moves[0].best.mate() == 1 && moves[0].best_move() != moves[0].move()));
    BOOST_TEST(name_of(moves[0].grade) == "good");
    BOOST_TEST(moves[1].is_sound());
    BOOST_TEST(worst_moves(moves, 5).empty());
}

BOOST_AUTO_TEST_CASE(a_dominoes_play_is_judged_on_what_its_seat_knew) {
    // Two deals that give the first seat the same tiles would have to be found by luck, so the engine's
    // questions are read instead.
    use_mock_engine(
        "echo info multipv 1 score cp 0 wdl 600 0 400 pv 5-5@L; echo info multipv 2 score cp 0 wdl 450 0 550 "
        "pv 0-0@L; echo bestmove 5-5@L");
    const records::Record record = must(core::new_record(dominoes::game_type(), {.seed = "lesson46"}));
    const std::string view = record.game->view(Seat::p1);
    must(record.game->play("0-0@L"));
    const core::MoveReview move = review(record).at(0);
    BOOST_TEST((move.loss() == 150 && move.luck == 100 && move.best_move() == "5-5@L"));
    BOOST_TEST(move.fault->text(Seat::p1, core::watched_seats(record)) == "passes up a score of 10");
    BOOST_TEST((mentions(mock_log(), "position " + view + "\n") && !mentions(mock_log(), "lesson46") &&
                !mentions(mock_log(), "seat 2")));
}

BOOST_AUTO_TEST_CASE(a_hint_has_its_reason) {
    core::GameSession session =
        start("oware", "person,bot", "", {.position = "2-1-0-5-1-0-1-2-1-4-5-4-11-11-S"});
    must(session.ask_hint(Seat::p1));
    settle(session);
    const core::Notice hint = session.take_notices().at(0);
    BOOST_TEST((hint.text == "D" && hint.reason == "captures seven"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
