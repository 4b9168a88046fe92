#include <boost/test/unit_test.hpp>

#include "clients/core/saves/tally.hpp"
#include "tests/core/sessions.hpp"

namespace parlour::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(core_saves, Sessions)

BOOST_AUTO_TEST_CASE(a_save_replaces_its_own_game_even_after_undo_and_no_other_of_the_same_seed) {
    const std::string file = folder().path() / "club.pgn";
    core::GameSession session = start("merrills", "One,Two", "5+3");
    play(session, "d2 d6");
    must(core::save_record(file, session.record_text()));
    must(session.undo());
    play(session, "f4", std::chrono::seconds(5));
    must(core::save_record(file, session.record_text()));

    core::GameSession other = start("merrills", "One,Two", "5+3");
    play(other, "d2 f4");
    BOOST_TEST(code_of(core::save_record(file, other.record_text())) == "bad_file");
    BOOST_TEST(must(read_file(file)) == session.record_text());
}

BOOST_AUTO_TEST_CASE(a_save_loses_nothing_that_was_added_to_the_file) {
    core::GameSession session = start("merrills", "One,Two");
    play(session, "d2 d6");
    const std::string text = session.record_text();
    const std::size_t moves = text.find("1. d2");
    for (const std::string& edited :
         {"Club night\n\n" + text, text + text, "[Annotator \"Three\"]\n" + text,
          text.substr(0, moves) + "1. d2 {bold} d6 *\n", text.substr(0, moves) + "1. d2 (1. a1) d6 *\n"}) {
        BOOST_TEST(code_of(core::save_record(folder().write("game", edited), text)) == "bad_file", edited);
    }
}

BOOST_AUTO_TEST_CASE(an_annotated_record_can_be_saved_over_the_file_that_it_came_from) {
    core::GameSession session = load("[Event \"Club night\"]\n\n1.d2 { bold } (1.a1) d6 *\n");
    play(session, "b4");
    BOOST_TEST(code_of(core::save_record(folder().path() / "loaded", session.record_text())) == "ok");
}

BOOST_AUTO_TEST_CASE(the_tally_counts_each_finished_game_once_against_each_opponent) {
    const auto finish = [this](std::string_view game, std::string_view seats, Seat loser) {
        core::GameSession session =
            start(game, seats, "", {.rules = {.teams = game == "dominoes"}, .seed = "1"});
        settle(session);
        while (session.seats()[session.game().turn()].is_bot) {
            settle(session);
        }
        play(session, session.game().legal_moves().front());
        must(session.resign(loser));
    };
    finish("oware", "person,bot:2", Seat::p1);
    finish("oware", "person,bot:2", Seat::p1);
    finish("merrills", "One,Two", Seat::p2);
    finish("merrills", "person,person", Seat::p2);
    finish("dominoes", "One,bot:1,Three,bot:1", Seat::p3);
    core::GameSession unfinished = start("oware", "person,bot:2");
    play(unfinished, "A");
    folder().write("state/finished/oware-damaged.ogn", "not a game");

    const std::vector<core::ListedGame> games = list_games(saved_games());
    BOOST_REQUIRE(games.size() == 7);
    BOOST_TEST(games.front().summary->result() == "unfinished");
    BOOST_TEST(games[1].summary->players() == "One, level 1, Three, level 1");
    BOOST_TEST(!games.back().summary);
    std::string lines;
    for (const core::Tally& each : tally_games(games)) {
        lines += fmt::format("{} {} {} {}-{}-{};", each.person, each.game, each.opponent, each.won,
                             each.drawn, each.lost);
    }
    BOOST_TEST(lines ==
               "One Dominoes All Fives level 1 0-0-1;One Nine Men's Morris Two 1-0-0;"
               "Three Dominoes All Fives level 1 0-0-1;Two Nine Men's Morris One 0-0-1;"
               "You Oware Abapa level 2 0-0-2;");
}

BOOST_AUTO_TEST_CASE(of_two_games_in_play_the_one_left_last_is_resumed) {
    core::GameSession first = start("oware", "One,Two");
    core::GameSession second = start("merrills", "One,Two");
    play(first, "A");
    play(second, "d2");
    first.keep(Durability::synced);
    BOOST_TEST(resume().type().name == "oware");
    BOOST_TEST(saved_games().files().size() == 2);
}

BOOST_AUTO_TEST_CASE(a_game_taken_back_to_its_start_is_still_the_one_that_is_resumed) {
    core::GameSession older = start("merrills", "One,Two");
    play(older, "d2");
    core::GameSession newer = start("oware", "One,Two");
    play(newer, "A");
    must(newer.undo());
    core::GameSession resumed = resume();
    BOOST_TEST((resumed.type().name == "oware" && resumed.game().moves().empty()));
    BOOST_TEST(code_of(resumed.redo()) == "ok");
}

BOOST_AUTO_TEST_CASE(a_try_that_ends_as_an_earlier_one_did_is_one_game_and_any_other_is_kept) {
    core::GameSession session = start("merrills", "One,Two", "1+0");
    const auto let_flag_fall = [this](core::GameSession& timed) {
        timed.begin_turn();
        pass(std::chrono::minutes(2));
        timed.check_flag();
        BOOST_REQUIRE(timed.game().outcome());
    };
    play(session, "d2 d6");
    let_flag_fall(session);
    must(session.undo());
    let_flag_fall(session);
    BOOST_TEST(saved_games().files().size() == 1);

    must(session.undo());
    play(session, "b4");
    let_flag_fall(session);
    BOOST_TEST(saved_games().files().size() == 2);
    must(session.undo());
    must(session.undo());
    let_flag_fall(session);
    BOOST_TEST(saved_games().files().size() == 2);

    const std::filesystem::path file = saved_games().newest();
    BOOST_TEST(mentions(must(read_file(file)), "b4"));
    const records::Record record = must(core::open_record(file, nullptr));
    core::GameSession reopened(record, must(core::seat_players(record)), services(), file);
    must(reopened.undo());
    let_flag_fall(reopened);
    BOOST_TEST(saved_games().files(core::SavedGames::Stage::finished).size() == 2);
    must(reopened.undo());
    must(reopened.resign(Seat::p1));
    BOOST_TEST(saved_games().files(core::SavedGames::Stage::finished).size() == 3);
}

BOOST_AUTO_TEST_CASE(a_record_without_a_date_is_listed_under_that_of_its_file) {
    core::GameSession session = load("1. d2 d6 *");
    play(session, "b4");
    // Noon on 15 June 2001, in UTC.
    const std::chrono::sys_seconds written(std::chrono::seconds(992'606'400));
    last_write_time(saved_games().newest(), std::chrono::file_clock::from_sys(written));
    BOOST_TEST(list_games(saved_games()).front().summary->date.starts_with("2001.06.1"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
