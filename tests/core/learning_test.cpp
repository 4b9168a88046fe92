#include <boost/test/unit_test.hpp>

#include "clients/core/coach/analysis_board.hpp"
#include "clients/core/coach/lesson.hpp"
#include "tests/core/sessions.hpp"

namespace parlour::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(learning, Sessions)

BOOST_AUTO_TEST_CASE(each_lesson_can_be_played_through_and_refuses_a_wrong_move) {
    for (const GameType& type : game_types()) {
        core::Lesson lesson(type);
        int refused = 0;
        do {
            BOOST_TEST((lesson.now().game->turn() == Seat::p1 && !lesson.go_on()));
            for (const std::string& move : lesson.now().game->legal_moves()) {
                if (!core::Lesson(lesson).attempt(move)) {
                    ++refused;
                    BOOST_TEST(!lesson.step().nudge.empty());
                }
            }
            BOOST_REQUIRE(lesson.attempt(lesson.answer()));
        } while (lesson.go_on());
        BOOST_TEST((lesson.number() == lesson.length() && refused > 5));
        const Referee& last = *lesson.now().game;
        const Effects done = last.last_effects(Seat::p1);
        BOOST_TEST(((type.has_deals ? find_effect<effects::HandEnded>(done)->winner
                                    : last.outcome()->winner) == Seat::p1));
    }
}

BOOST_AUTO_TEST_CASE(the_analysis_board_rates_every_move_and_keeps_its_branches) {
    core::AnalysisBoard board(record_of("1. d2 d6"), services().engine, 0);
    while (board.values().empty()) {
        must(board.update());
    }
    BOOST_TEST(board.values().size() == 24U);
    BOOST_TEST(std::ranges::count(board.values(), true, &core::AnalysisBoard::MoveValue::is_in_book) >= 4);

    board.forward();
    must(board.play("f4"));
    BOOST_TEST((board.values().empty() && code_of(board.play("f4")) == "occupied"));
    board.other_branch();
    BOOST_TEST(join(board.game().moves()) == "d2 d6");
    board.back();
    BOOST_TEST(join(board.branches()) == "d6 f4");
    BOOST_TEST(mentions(board.record_text(), "1. d2 d6 (1... f4)"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
