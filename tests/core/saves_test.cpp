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
               "One Dominoes level 1 0-0-1;One Merrills Two 1-0-0;Three Dominoes level 1 0-0-1;"
               "Two Merrills One 0-0-1;You Oware level 2 0-0-2;");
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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
