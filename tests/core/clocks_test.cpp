#include <boost/test/unit_test.hpp>

#include "clients/core/seat_state.hpp"
#include "tests/core/sessions.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;

std::string faces(const core::GameSession& session) {
    std::vector<std::string> all;
    for (const core::Milliseconds time : session.times()) {
        all.push_back(core::clock_face(time));
    }
    return join(all);
}

BOOST_FIXTURE_TEST_SUITE(core_clocks, Sessions)

BOOST_AUTO_TEST_CASE(a_control_is_typed_in_minutes_and_kept_in_seconds) {
    for (const auto& [typed, tag] :
         {std::pair{"5+3", "300+3"}, {"10", "600+0"}, {"0.05 + 0.5", "3+0.5"}, {"1440+600", "86400+600"}}) {
        BOOST_TEST(must(core::TimeControl::parse(typed)).tag() == tag);
    }
    for (const char* const bad :
         {"", "0+3", "-1+3", "5+", "5+3+1", "5:00", "nan", "inf", "1e3", "1441", "5+601"}) {
        BOOST_TEST(code_of(core::TimeControl::parse(bad)) == "bad_value", bad);
    }
    BOOST_TEST(core::clock_face(1ms) == "0:01");
    BOOST_TEST(core::clock_face(3723s) == "1:02:03");
}

BOOST_AUTO_TEST_CASE(a_clock_runs_from_the_start_of_its_turn_and_gains_the_increment) {
    core::GameSession session = start("merrills", "One,Two", "5+3");
    pass(1h);
    play(session, "d2", 10s);
    pass(1h);
    BOOST_TEST(faces(session) == "4:53 5:00");
    session.begin_turn();
    pass(20s);
    BOOST_TEST(code_of(session.play(Seat::p2, "d2")) == "occupied");
    BOOST_TEST(faces(session) == "4:53 4:40");
    BOOST_TEST(mentions(session.record_text(), "[TimeControl \"300+3\"]"));
    BOOST_TEST(mentions(session.record_text(), "d2 {[%clk 0:04:53.000]}"));
}

BOOST_AUTO_TEST_CASE(a_flag_falls_in_every_game_and_the_record_says_so) {
    for (const auto& [game, seats] :
         {std::pair{"merrills", "One,Two"}, {"oware", "One,Two"}, {"dominoes", "One,Two,Three"}}) {
        core::GameSession session = start(game, seats, "1+0");
        const Seat slow = session.game().turn();
        const std::string move = session.game().legal_moves().front();
        session.begin_turn();
        pass(59'999ms);
        must(session.update());
        BOOST_TEST(!session.game().outcome().has_value());
        pass(1ms);
        BOOST_TEST(code_of(session.play(slow, move)) == "game_over");
        BOOST_TEST(session.game().outcome()->places[index_of(slow)] == session.game().seats());
        BOOST_TEST(mentions(seat_state(session.type(), session.now(), session.seats(), {}).ending.back(),
                            session.seats().name(slow) + " ran out of time"));
        const records::Record record =
            must(core::open_record(saved_games().newest(core::SavedGames::Stage::finished), nullptr));
        BOOST_TEST((record.game->outcome() == session.game().outcome() &&
                    record.game->outcome()->reason == "timeout"));
    }
}

BOOST_AUTO_TEST_CASE(times_survive_a_resume_and_go_back_with_undo) {
    {
        core::GameSession session = start("oware", "One,Two", "5+3");
        play(session, "A a B", 10s);
        session.begin_turn();
        pass(30s);
        session.keep(Durability::synced);
    }
    pass(24h);
    core::GameSession session = resume();
    BOOST_TEST(faces(session) == "4:46 4:23");
    must(session.undo());
    BOOST_TEST(faces(session) == "4:53 4:53");
    must(session.redo());
    BOOST_TEST(faces(session) == "4:46 4:53");
}

BOOST_AUTO_TEST_CASE(a_game_lost_on_time_can_be_tried_again) {
    core::GameSession lost = start("merrills", "One,Two", "1+0");
    play(lost, "d2 d6", 15s);
    lost.begin_turn();
    pass(1min);
    must(lost.update());
    core::GameSession session = load(lost.record_text());
    BOOST_TEST(faces(session) == "0:00 0:45");
    must(session.undo());
    BOOST_TEST(faces(session) == "0:45 0:45");
    play(session, "b4");
}

BOOST_AUTO_TEST_CASE(a_game_that_was_timed_elsewhere_goes_on_untimed) {
    BOOST_TEST(load("[TimeControl \"1+0\"]\n\n1. d2 {[%clk 0:00:01]} d6 *\n").times().empty());
}

BOOST_AUTO_TEST_CASE(a_bot_is_told_the_clocks_and_can_lose_on_time_but_not_while_the_client_is_stopped) {
    use_mock_engine(":");
    core::GameSession session = start("merrills", "One,bot:max", "0.1+2");
    play(session, "d2", 1s);
    session.begin_turn();
    while (!std::filesystem::exists(folder().path() / "mock.log") || !mentions(mock_log(), "\ngo")) {
        must(session.update());
    }
    for (const char* const told : {"wtime 7000", "btime 6000", "winc 2000", "binc 2000"}) {
        BOOST_TEST(mentions(mock_log(), told), mock_log());
    }
    BOOST_TEST(!mentions(mock_log(), "movetime"));
    pass(1h);
    must(session.update());
    BOOST_TEST(faces(session) == "0:07 0:06");
    for (int second = 0; second < 6; ++second) {
        pass(1s);
        must(session.update());
    }
    BOOST_TEST((session.game().outcome()->winner == Seat::p1 && !session.is_waiting()));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
