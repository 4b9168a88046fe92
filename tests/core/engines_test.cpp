#include <boost/test/unit_test.hpp>

#include "clients/core/coach/review.hpp"
#include "tests/core/sessions.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;

BOOST_FIXTURE_TEST_SUITE(core_engines, Sessions)

BOOST_AUTO_TEST_CASE(no_call_waits_for_an_engine_and_a_withdrawn_answer_is_never_played) {
    use_mock_engine(R"(until [ -e "$0.answer" ]; do sleep 0.01; done
read -r move <"$0.answer"; echo "bestmove $move"; echo f4 >"$0.answer")");
    core::GameSession session = start("merrills", "One,bot");
    play(session, "d2");
    session.begin_turn();
    while (!std::filesystem::exists(folder().path() / "mock.log") || !mentions(mock_log(), "\ngo")) {
        must(session.update());
    }
    BOOST_TEST(session.is_waiting());
    must(session.undo());
    folder().write("mock.answer", "d6");
    play(session, "b4");
    settle(session);
    BOOST_TEST(join(session.game().moves()) == "b4 f4");
}

BOOST_AUTO_TEST_CASE(an_engine_that_stays_silent_is_tried_again_and_then_given_up) {
    use_mock_engine(":");
    core::GameSession session = start("merrills", "bot,Two");
    session.begin_turn();
    Result<void> updated;
    for (int second = 0; updated && second < 1000; ++second) {
        pass(1s);
        updated = session.update();
    }
    BOOST_REQUIRE(code_of(updated) == "engine_failed");
    BOOST_TEST(mentions(updated.error().message, "gave no answer in"));
}

BOOST_AUTO_TEST_CASE(a_hint_is_from_full_strength_on_fixed_nodes) {
    use_mock_engine("echo bestmove d6");
    core::GameSession session = start("merrills", "One,bot:1");
    must(session.ask_hint(Seat::p1));
    settle(session);
    BOOST_TEST(notices(session) == "d6");
    for (const char* const told : {"Level value 0", "Variety value 0", "OwnBook value false", "go nodes "}) {
        BOOST_TEST(mentions(mock_log(), told), mock_log());
    }
}

BOOST_AUTO_TEST_CASE(a_bot_takes_a_draw_unless_it_is_ahead) {
    core::GameSession behind =
        start("merrills", "One,bot", "", {.position = "W.WB.B.W.B.B..W...B.B..B w 0 0 0 40"});
    must(behind.offer_draw(Seat::p1));
    settle(behind);
    BOOST_TEST(notices(behind) == "Black declines the draw, and plays on.");
    core::GameSession ahead =
        start("merrills", "One,bot", "", {.position = "B.BW.W.B.W.W..B...W.W..W w 0 0 0 40"});
    must(ahead.offer_draw(Seat::p1));
    settle(ahead);
    BOOST_TEST(ahead.game().outcome()->reason == "agreement");
}

BOOST_AUTO_TEST_CASE(a_review_grades_moves_and_knows_a_table_fault_by_its_code) {
    use_mock_engine(
        R"(echo 'info string warning bad_table: eine Tabelle fehlt'; echo 'info string it is late, and is not used'
case $line in *searchmoves*) echo info score cp 0 wdl 300 600 100 pv f4; echo bestmove f4;;
*) echo info score cp 50 wdl 600 300 100 pv b4; echo bestmove b4;; esac)");
    const records::Record record = record_of("1. d2 d6");
    core::Review review(*record.type, *record.game, {}, services().engine);
    while (!review.is_done()) {
        must(review.update());
    }
    BOOST_REQUIRE(review.moves().size() == 2);
    BOOST_TEST(
        (review.moves()[1].grade == core::MoveReview::Grade::blunder && review.moves()[1].loss() == 350));
    BOOST_TEST((review.moves()[0].grade == core::MoveReview::Grade::blunder &&
                review.moves()[0].played.chance == 400));
    BOOST_TEST(join(review.engines().take_table_faults()) == "eine Tabelle fehlt");
}

BOOST_AUTO_TEST_CASE(a_rated_bot_is_asked_by_uci_elo_and_an_engine_without_it_is_refused) {
    use_mock_engine("echo bestmove d2", "Level Variety UCI_LimitStrength UCI_Elo");
    core::GameSession rated = start("merrills", "bot:1200,Two");
    settle(rated);
    BOOST_TEST(mentions(mock_log(), "UCI_LimitStrength value true\nsetoption name UCI_Elo value 1200\n"));

    use_mock_engine("echo bestmove d2");
    core::GameSession unrated = start("merrills", "bot:1200,Two");
    BOOST_CHECK_EXCEPTION(settle(unrated), std::exception, [](const std::exception& thrown) {
        return mentions(thrown.what(), "no option UCI_Elo");
    });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
