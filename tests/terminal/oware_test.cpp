#include <algorithm>

#include <boost/test/unit_test.hpp>

#include "tests/terminal/scripted_console.hpp"

namespace parlour::test {
namespace {

/// A session's words, however they were wrapped.
std::string unwrapped(const Session& session) {
    std::string text = session.output;
    std::ranges::replace(text, '\n', ' ');
    return text;
}

const std::string oware_from = "oware --hotseat --ascii --position ";

BOOST_FIXTURE_TEST_SUITE(oware_view, Client)

BOOST_AUTO_TEST_CASE(the_board_has_counts_clusters_and_the_marks_of_a_capture) {
    BOOST_TEST(piped(oware_from + "9-0-0-0-0-3-4-1-2-0-0-5-10-14-S", "F\n")
                   .says("South sowed 3 seeds from F and captured 5 from b and c.\n"
                         "            f       e       d       c       b       a\n"
                         "+-------+-------+-------+-------+-------+-------+-------+-------+\n"
                         "| North |   5   |   0   |   0   |   0 x |   0 x |   5 + | South |\n"
                         "|       | ..... |       |       |       |       | ..... |       |\n"
                         "|  14   +-------+-------+-------+-------+-------+-------+  15   |\n"
                         "|       |   9   |   0   |   0   |   0   |   0   |   0 - |  +5   |\n"
                         "|       |......+|       |       |       |       |       |       |\n"
                         "+-------+-------+-------+-------+-------+-------+-------+-------+\n"
                         "            A       B       C       D       E       F\n"
                         "North to sow. 19 seeds in play; 25 in a store wins.\n"));
}

BOOST_AUTO_TEST_CASE(the_viewers_row_is_at_the_bottom_and_each_ply_has_a_picture) {
    const Session session = piped("oware --seat p2 --ascii --level 1", "b\n");
    BOOST_TEST(session.count("+\n            a       b       c       d       e       f\n") == 4);
    BOOST_TEST(session.says("You sowed "));
    BOOST_TEST(session.count("South sowed ") == 2);
}

BOOST_AUTO_TEST_CASE(a_typed_move_and_its_answer_are_on_the_screen_together) {
    const std::string screen = keyed("oware --no-pick --level 1", typing({"A\n"})).screens.back();
    BOOST_TEST((has(screen, "You sowed") && has(screen, "North sowed")), screen);
}

BOOST_AUTO_TEST_CASE(a_hint_keeps_the_win_at_any_level) {
    for (const std::string seed : {"11", "15", "51"}) {
        const std::string game = "oware --level 1 --position 3-2-3-2-3-2-1-2-2-2-1-1-20-4-S --seed ";
        const Session session = piped(game + seed, "hint\n");
        BOOST_TEST((session.says("Hint: E") || session.says("Hint: F")), session.output);
    }
}

BOOST_AUTO_TEST_CASE(a_lap_leaves_its_house_empty_and_says_so) {
    const Session session = piped(oware_from + "12-4-4-4-4-4-4-4-4-4-0-0-0-0-S", "A\n");
    BOOST_TEST(has(unwrapped(session), "right round the board and skipped A"));
    BOOST_TEST(session.says("|   0 - |   6 * |   5 + |"));
}

BOOST_AUTO_TEST_CASE(a_forfeited_slam_is_marked_and_explained) {
    const Session session = piped(oware_from + "5-0-0-0-0-2-1-2-0-0-0-0-18-20-S", "moves\nF\n");
    BOOST_TEST(session.says("grand slam: capture forfeited"));
    BOOST_TEST(has(unwrapped(session), "a grand slam, so the capture is forfeited"));
    BOOST_TEST(session.says("|   3 ! |   2 ! |"));
}

BOOST_AUTO_TEST_CASE(the_feeding_rule_is_said_when_it_prunes_the_list) {
    BOOST_TEST(piped(oware_from + "1-0-0-0-0-3-0-0-0-0-0-0-22-22-S")
                   .says("North's row is empty and must be fed, so only F"));
    BOOST_TEST(piped(oware_from + "5-0-0-0-0-2-1-2-0-0-0-0-18-20-S --variant awari")
                   .says("must be left some seeds, so only A"));
    BOOST_TEST(!piped("oware --hotseat").says("so only"));
}

BOOST_AUTO_TEST_CASE(a_failed_feed_is_explained) {
    const std::string words = unwrapped(piped(oware_from + "2-0-0-0-0-0-0-0-0-0-0-0-23-23-S"));
    BOOST_TEST(has(words, "South could not feed the empty row opposite"));
    BOOST_TEST(has(words, "South wins, 25 seeds to 23."));
}

BOOST_AUTO_TEST_CASE(quiet_keeps_the_cycle_notice_and_the_result) {
    const Session session = piped(oware_from + "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S --repetitions 2 --quiet",
                                  "1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n");
    BOOST_TEST(has(unwrapped(session), "has come up 2 times"));
    BOOST_TEST(has(unwrapped(session), "house rule"));
    BOOST_TEST(session.output.ends_with("A draw, 24 seeds each.\n"));
    BOOST_TEST((!session.says("+---") && !session.says("sowed") && !session.says("Oware")));
}

BOOST_AUTO_TEST_CASE(b_is_a_house_and_h_and_q_are_commands) {
    const Session session = piped("oware --hotseat", "b\n\nB\nb\nh\nq\nA\n");
    BOOST_TEST(session.says("b is one of North's houses"));
    BOOST_TEST(session.count(" sowed ") == 2);
    BOOST_TEST(session.says("What to type"));
}

BOOST_AUTO_TEST_CASE(the_preview_is_the_result_and_v_shows_the_game_as_it_stands) {
    const auto screens =
        keyed(oware_from + "9-0-0-0-0-3-4-1-2-0-0-5-10-14-S", {"F", "v", "B", "1", "?"}).screens;
    BOOST_TEST(has(screens[1], "> 2. F  3 seeds, ends in c, captures 5"));
    BOOST_TEST(has(screens[1], "+  15   |"));
    BOOST_TEST(has(screens[1], "If South sows F: 19 seeds in play"));
    BOOST_TEST(has(screens[2], "+  10   |"));
    BOOST_TEST(has(screens[2], "As it stands: 24 seeds in play"));
    BOOST_TEST(has(screens[3], "House B is empty."));
    BOOST_TEST(has(screens[4], "If South sows A"));
    BOOST_TEST(has(screens[5], "Lift the seeds"));
}

BOOST_AUTO_TEST_CASE(the_picker_repeats_the_round_and_a_click_sows) {
    const Session session = keyed("oware --level 1", [is_first = true](const Emulator& screen) mutable {
        return std::exchange(is_first, false) ? std::optional(click_at(screen.find("D       E")))
                                              : std::nullopt;
    });
    BOOST_TEST(has(session.screens[1], "You sowed 4 seeds from D, ending in b.\n North sowed "));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
