#include <chrono>
#include <thread>

#include <boost/test/unit_test.hpp>

#include "tests/terminal/scripted_console.hpp"

namespace parlour::test {
namespace {

/// White's g4 can step to g7 for a mill. Black has four men, none in a mill.
const std::string mill_in_one = "merrills --position 'WW.B.B.W......W...B....B w 0 0 0 40' ";

BOOST_FIXTURE_TEST_SUITE(merrills_view, Client)

BOOST_AUTO_TEST_CASE(a_move_is_built_in_three_steps_with_marks_that_need_no_colour) {
    const auto screens =
        keyed(mill_in_one + "--hotseat --ascii --no-colour", {"g4", "\r", "g7", "\r", "f6", "\r"}).screens;
    BOOST_TEST(has(screens[1], "4  .---.---.       .---.--[W]"));
    // The men that could be taken show before the mill is committed.
    BOOST_TEST(has(screens[3], "7  W-----------W----------[W]"));
    BOOST_TEST(has(screens[3], "6  |  {B}------.------{B}  |"));
    BOOST_TEST(has(screens[3], ".---.--<.>"));
    BOOST_TEST(has(screens[3], "mills     a7-d7-g7"));
    BOOST_TEST(has(screens[5], "7  W-----------W----------<W>"));
    BOOST_TEST(has(screens[5], "6  |  {B}------.------[x]  |"));
    BOOST_TEST(has(screens[6], "7  W-----------W----------(W)"));
    BOOST_TEST(has(screens[6], ".------(x)  |"));
    BOOST_TEST(has(screens[6], ".---.--(.)"));
    BOOST_TEST(has(screens[6], "White moved from g4 to g7, closed a mill and took Black's man on f6."));
}

BOOST_AUTO_TEST_CASE(escape_and_backspace_step_back) {
    const auto screens = keyed(mill_in_one + "--hotseat", {"g4\rg7\r", escape, "\x7f"}).screens;
    BOOST_TEST(has(screens[1], "Take the man on b6?"));
    BOOST_TEST(has(screens[2], "Move g4 to g7?"));
    BOOST_TEST(has(screens[3], "Move the man on g4?"));
}

BOOST_AUTO_TEST_CASE(arrows_prefer_a_point_straight_ahead) {
    const auto screens =
        keyed("merrills --hotseat", {up, right, down, "c4", right, "\t", "k", "a5", "z"}).screens;
    const std::vector<std::string> points{"a7", "a7", "d7", "d6", "c4", "e4", "f4", "e4"};
    for (std::size_t step = 0; step < points.size(); ++step) {
        BOOST_TEST(has(screens[step], "Place a man on " + points[step] + "?"));
    }
    BOOST_TEST(has(screens[8], "a5 cannot be chosen now"));
    BOOST_TEST(has(screens[9], "That key does nothing"));
}

BOOST_AUTO_TEST_CASE(clicks_choose_points) {
    const auto screens =
        keyed(mill_in_one + "--hotseat --ascii", {click_at({29, 8}), click_at({29, 2}), click_at({9, 4})})
            .screens;
    BOOST_TEST(has(screens.back(), "White moved from g4 to g7, closed a mill and took Black's man on b6."));
}

BOOST_AUTO_TEST_CASE(a_hint_puts_the_cursor_on_the_whole_move) {
    const auto screens = keyed(mill_in_one + "--hotseat", {"h", "\r"}).screens;
    const std::string hinted = screens[1].substr(screens[1].find("Hint: ") + 6, 5);
    BOOST_TEST(has(screens[2], "White moved from " + hinted.substr(0, 2) + " to " + hinted.substr(3)));
}

BOOST_AUTO_TEST_CASE(the_analysis_panel_comes_and_goes) {
    int stage = 0;
    const Session session =
        keyed("merrills", [&, waits = 0](const Emulator& screen) mutable -> std::optional<std::string> {
            if (stage == 1 && !screen.shows("depth") && ++waits < 2000) {
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
                return "";
            }
            return ++stage <= 2 ? std::optional("i") : std::nullopt;
        });
    BOOST_TEST(has(session.screens[session.screens.size() - 2], "nodes; +1.00 is a man"));
    BOOST_TEST(!has(session.screens.back(), "Analysis"));
    BOOST_TEST(session.spills == 0);
}

BOOST_AUTO_TEST_CASE(a_command_is_typed_under_the_frame_and_its_answer_stays) {
    const auto screens =
        keyed("merrills --hotseat", {":posx", "\x7fition", "\r", ":resign", escape, ":d9\r"}).screens;
    BOOST_TEST(has(screens[2], ":position_"));
    BOOST_TEST(has(screens[3], "........................ w 9 9 0 0"));
    BOOST_TEST(has(screens[5], "Place a man on a7?"));
    BOOST_TEST(has(screens[6], "'d9' is no move or command"));
    BOOST_TEST(has(screens[6], "You can play a7, d7"));
}

BOOST_AUTO_TEST_CASE(a_refusal_gives_the_reason_and_the_alternatives_without_a_new_board) {
    const Session session = piped(mill_in_one + "--hotseat", "G4 - G7\n99\n");
    BOOST_TEST(session.says("White> G4 - G7\n'G4 - G7' cannot be played: this closes a mill"));
    BOOST_TEST(session.says("g4-g7xb6"));
    BOOST_TEST(session.says("the list of moves runs from 1 to"));
    BOOST_TEST(session.count("a   b   c") == 1);
    BOOST_TEST(session.output.ends_with("White> \nBye.\n"));
}

BOOST_AUTO_TEST_CASE(undo_takes_back_a_turn_and_a_new_move_forgets_the_redo) {
    const Session session =
        piped("merrills --side black --level 1 --seed 1 --quiet",
              "undo\nposition\n1\n1\nposition\nundo\nundo\nposition\nredo\nredo\nposition\nundo\n2\nredo\n");
    BOOST_TEST(session.count("nothing to take back") == 1);
    BOOST_TEST(session.count(" b 8 9 0 1\n") == 2);
    BOOST_TEST(session.count(" 0 5\n") == 2);
    BOOST_TEST(session.count("nothing to play again") == 1);
}

BOOST_AUTO_TEST_CASE(the_bot_takes_a_draw_unless_it_is_ahead) {
    const std::string white_is_behind = "merrills --position 'W.WB.B.W.B.B..W...B.B..B w 0 0 0 40' ";
    BOOST_TEST(piped(white_is_behind, "draw\n").says("Black declines the draw"));
    const Session session = piped("merrills --position 'B.BW.W.B.W.W..B...W.W..W w 0 0 0 40'", "draw\n");
    BOOST_TEST(session.says("A draw by agreement."));
    BOOST_TEST(session.status == 0);
}

BOOST_AUTO_TEST_CASE(an_offer_between_people_stands_until_it_is_answered_or_lapses) {
    BOOST_TEST(piped("merrills --hotseat", "draw\nd2\naccept\n").says("A draw by agreement."));
    const Session session = piped("merrills --hotseat", "draw\nd2\nd6\naccept\ndraw\nb4\ndecline\n");
    BOOST_TEST(session.count("White offers a draw") == 4);
    BOOST_TEST(session.says("Nobody has offered"));
    BOOST_TEST(session.says("Black declines the draw."));
}

BOOST_AUTO_TEST_CASE(a_warning_comes_at_fifty_quiet_plies) {
    const Session session =
        piped("merrills --hotseat --position 'WW.B.B.W......W...B....B w 0 0 49 90'", "g4-f4\n");
    BOOST_TEST(session.count("plies without a mill") == 1);
    BOOST_TEST(session.says("50 plies without a mill"));
}

BOOST_AUTO_TEST_CASE(flying_is_told_and_can_be_forbidden) {
    const std::string three_men = "merrills --hotseat --position 'WW.B.B........W...B....B w 0 0 0 40' ";
    BOOST_TEST(piped(three_men, "a7-d1\n").says("White flew from a7 to d1."));
    BOOST_TEST(piped(three_men + "--no-flying", "a7-d1\n").says("not one step along a line"));
}

BOOST_AUTO_TEST_CASE(quitting_an_unfinished_game_is_confirmed) {
    const Session session = keyed("merrills --hotseat", {"\r", "q", "n", "q", "y", "unread"});
    BOOST_TEST(has(session.screens[2], "Leave this game unfinished?"));
    BOOST_TEST(session.screens.size() == 5);
    BOOST_TEST(session.status == 0);
}

BOOST_AUTO_TEST_CASE(typing_and_picking_can_be_changed_between) {
    const auto screens = keyed("merrills --hotseat", {"t", "d2\n", "pick\n"}).screens;
    BOOST_TEST(has(screens[1], "White>"));
    BOOST_TEST(has(screens[2], "White placed a man on d2."));
    BOOST_TEST(!has(screens[2], "White>"));
    BOOST_TEST(has(screens[3], "Black to play. Place a man on a7?"));
}

BOOST_AUTO_TEST_CASE(a_random_side_comes_from_the_seed) {
    int whites = 0;
    for (int seed = 0; seed < 10; ++seed) {
        whites +=
            piped("merrills --level 1 --side random --seed " + std::to_string(seed)).count("you are White");
    }
    BOOST_TEST((whites > 0 && whites < 10));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
