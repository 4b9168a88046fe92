#include <algorithm>
#include <chrono>
#include <thread>

#include <boost/test/unit_test.hpp>

#include "tests/terminal/scripted_console.hpp"

// Seats, clocks, a second try and the saved games, as the terminal offers them.
namespace parlour::test {
namespace {

/// Types nothing until the screen shows these words, and then one key.
Typist waiting_for(const std::string& words, const std::string& key) {
    return [=, has_typed = false](const Emulator& screen) mutable -> std::optional<std::string> {
        if (screen.shows(words) && !std::exchange(has_typed, true)) {
            return key;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        return has_typed ? std::nullopt : std::optional("");
    };
}

BOOST_FIXTURE_TEST_SUITE(sessions, Client)

BOOST_AUTO_TEST_CASE(a_repeated_seat_gives_each_a_person) {
    BOOST_TEST(
        piped("dominoes --players 4 --seat 1 --seat 3", "\n").says("Seat 1 and Seat 3 against level 3"));
}

BOOST_AUTO_TEST_CASE(two_people_watch_the_bots_play_one_at_a_time_with_no_hand_showing) {
    int asked = 0;
    // The typist is asked during each pause too, and cuts it short with a key that plays nothing.
    const Session session =
        keyed("dominoes --seats One,bot:1,Three,bot:2 --target 50 --seed 3 --compact --pace 60000",
              [&](const Emulator& /*screen*/) { return ++asked < 500 ? std::optional("\r") : std::nullopt; });
    BOOST_TEST((session.says("Final scores") && session.spills == 0 && !session.says("too small")));
    BOOST_TEST((session.says("Three to play. ") && session.says("One played ")));
    int pauses = 0;
    for (const std::string& screen : session.screens) {
        if (has(screen, "Ends") && !has(screen, "h hint")) {
            ++pauses;
            const std::string below = screen.substr(screen.find("Ends"));
            BOOST_TEST((!has(below, "|") && !has(below, "To score")), screen);
        }
    }
    const Session checked = piped(
        "check '" +
        std::filesystem::directory_iterator(scratch().path() / "state/finished")->path().string() + "'");
    BOOST_TEST(pauses > std::stoi(checked.output.substr(checked.output.find('\t'))) * 3 / 4);
}

BOOST_AUTO_TEST_CASE(long_names_and_four_clocks_fit_the_smallest_window) {
    const Session session = keyed(
        "dominoes --seats 'One with a long surname,bot:1,Three with a longer name,bot:1' --teams --clock "
        "90+30 --target 100 --seed 1",
        [](const Emulator& /*screen*/) { return "\r"; });
    BOOST_TEST((session.says("Final scores") && session.says("1:30:00")));
    BOOST_TEST((session.spills == 0 && !session.says("too small")));
}

BOOST_AUTO_TEST_CASE(a_flag_falls_while_the_player_does_nothing) {
    const Session session = keyed("merrills --clock 0.002+0 --no-colour", waiting_for("try again", " "));
    BOOST_TEST(has(session.screens.back(), "Black wins: you ran out of time."));
    BOOST_TEST(has(session.screens.back(), "You 0:00"));
    BOOST_TEST(session.status == 1);
    BOOST_TEST(piped("games").says("Black won (timeout)"));
}

BOOST_AUTO_TEST_CASE(a_flag_that_falls_again_leaves_no_stale_note_and_no_second_game) {
    int endings = 0;
    const Session session = keyed("merrills --clock 0.005+0 --no-colour", [&](const Emulator& screen) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        return !screen.shows("try again") ? "" : (++endings == 1 ? "u" : " ");
    });
    BOOST_TEST((endings == 2 && session.says("Taken back.")));
    BOOST_TEST(!has(session.screens.back(), "Taken back."), session.screens.back());
    BOOST_TEST(piped("games").count("Black won (timeout)") == 1);
}

BOOST_AUTO_TEST_CASE(a_lost_game_is_tried_again_by_key_or_by_line) {
    BOOST_TEST(has(keyed("oware --level 1", {"A\r", ":resign\r", "u"}).screens.back(), "Taken back."));
    const Session typed = piped("merrills --hotseat", "d2\nresign\nundo\nd6\n");
    BOOST_TEST((typed.count("Black resigned") == 1 && typed.says("Black placed a man on d6.")));
    scratch().write("lost", "[Result \"0-1\"]\n[Reason \"resign\"]\n\n1. d2 d6 0-1\n");
    BOOST_TEST(piped("--load " + file("lost")).status == 1);
    BOOST_TEST(piped("--load " + file("lost"), "undo\nundo\nposition\n").says("w 9 9 0 0"));
}

BOOST_AUTO_TEST_CASE(position_works_in_oware) {
    BOOST_TEST(piped("oware --hotseat", "A\nposition\n").says("\n0-5-5-5-5-4-4-4-4-4-4-4-0-0-N\n"));
}

BOOST_AUTO_TEST_CASE(a_replay_shows_comments_and_variations) {
    scratch().write("game", "1. d2 {[%clk 0:05:00] bold} (1. a1 g7) d6 *");
    BOOST_TEST(piped("replay " + file("game")).says("\nbold\nOr: a1 g7\n"));
}

BOOST_AUTO_TEST_CASE(games_lists_what_is_saved_and_a_number_opens_one) {
    BOOST_TEST(piped("games").says("No game has been saved"));
    piped("oware --seats One,bot:1", "A\nresign\n");
    piped("merrills --hotseat", "d2\n");
    piped("merrills --hotseat", "a1\n");
    const Session listed = piped("games");
    BOOST_TEST(listed.says("Oware Abapa        One, level 1  North won (resign)\n"), listed.output);
    BOOST_TEST(listed.says("One     Oware Abapa  level 1    0      0     1\n"), listed.output);
    BOOST_TEST(piped("replay --number 3").says("One sowed"));
    BOOST_TEST(piped("--resume --number 2", "history\n").says("1. d2\n"));
    BOOST_TEST(has(piped("review --number 4").errors, "there is no game 4"));
}

BOOST_AUTO_TEST_CASE(the_menu_resumes_replays_reviews_and_deletes) {
    piped("merrills --hotseat", "d2\n");
    piped("oware --hotseat", "A\n");
    BOOST_TEST(has(keyed("", {"5\r", down, "p"}).screens.back(), "Ply 0 of 1"));
    BOOST_TEST(keyed("--movetime 1", {"5\r", "v"}).says("Accuracy"));
    BOOST_TEST(has(keyed("", {"5\r", down, "\r"}).screens.back(), "White placed a man on d2."));
    keyed("", {"5\r", "d", "n", "d", "y"});
    BOOST_TEST((piped("games").says("Oware") && !piped("games").says("Morris")));
    BOOST_TEST(piped("", "saved\n1\nresume\n").says("North>"));
    piped("", "saved\n1\ndelete\n");
    BOOST_TEST(piped("games").says("No game has been saved"));
}

BOOST_AUTO_TEST_CASE(the_menu_takes_names_and_a_clock) {
    const Session session =
        keyed("", {"3\r", "7", right + right + right, "8\r", "One,bot,Three,bot:4\r", "1", "\r"});
    BOOST_TEST(has(session.screens[6], "parlour dominoes --clock=5+3 --seats=One,bot,Three,bot:4"));
    BOOST_TEST(session.spills == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
