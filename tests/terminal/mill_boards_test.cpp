#include <boost/test/unit_test.hpp>

#include "tests/terminal/scripted_console.hpp"

// The other boards of the mill games, and the moves that only a variant has.
namespace parlour::test {
namespace {

const std::string plain_mills = "merrills --hotseat --ascii --no-colour ";
/// A man on a7 closes two mills. Black has b2 outside its mill of c3, d3 and e3.
const std::string two_mills = "--position '.WW......W.....BBBB..W.. w 4 4 0 10' ";

BOOST_FIXTURE_TEST_SUITE(mill_boards, Client)

BOOST_AUTO_TEST_CASE(the_diagonals_and_the_small_board_are_drawn_in_a_transcript) {
    const Session twelve = piped(plain_mills + "--variant twelve");
    BOOST_TEST((twelve.says("   | \\         |         / |") && twelve.says("   |   | /     |     \\ |   |")),
               twelve.output);
    BOOST_TEST(twelve.says("in hand   12  W W W W W W W W W W W W"));
    const Session six = piped(plain_mills + "--variant six", "c4\n");
    BOOST_TEST((six.says("4  |     .----(W)----.     |") && six.says("   a     b     c     d     e")),
               six.output);
    BOOST_TEST(six.count("lost      0") == 4);
}

BOOST_AUTO_TEST_CASE(arrows_and_clicks_reach_the_points_of_the_small_board) {
    const auto screens =
        keyed(plain_mills + "--variant six", {right, down, down, "b3", "f", click_at({23, 11})}).screens;
    const std::vector<std::string> points{"a5", "c5", "c4", "c2", "b3"};
    for (std::size_t step = 0; step < points.size(); ++step) {
        BOOST_TEST(has(screens[step], "Place a man on " + points[step] + "?"), screens[step]);
    }
    BOOST_TEST(has(screens[5], "File f cannot be chosen"));
    BOOST_TEST(has(screens[6], "White placed a man on d2."), screens[6]);
}

BOOST_AUTO_TEST_CASE(a_man_steps_along_a_diagonal_and_closes_a_mill_on_one) {
    const auto screens =
        keyed(plain_mills + "--variant twelve --position 'W...W.W.......B.B.B.W..B w 0 0 0 40'",
              {"d6\r", left, "\r\r", "b2\r", "a1\r"})
            .screens;
    BOOST_TEST(has(screens[3], "White moved from d6 to b6, closed a mill and took"), screens[3]);
    BOOST_TEST(has(screens[3], "a7-b6-c5"));
    BOOST_TEST(has(screens.back(), "Black moved from b2 to a1."), screens.back());
}

BOOST_AUTO_TEST_CASE(lasker_offers_a_placement_or_a_step) {
    const auto screens =
        keyed(plain_mills + "--variant lasker", {"d2\r", "d6\r", "d2", "\r", "d3\r", "a1\r"}).screens;
    BOOST_TEST(has(screens[2], "Place a man on a7? Or choose a man of yours to move."), screens[2]);
    BOOST_TEST(has(screens[3], "Move the man on d2? Or choose an empty point to place on."), screens[3]);
    BOOST_TEST(
        (has(screens[6], "White moved from d2 to d3.") && has(screens[6], "Black placed a man on a1.")));
    BOOST_TEST(
        piped(plain_mills + "--variant lasker", "d2\nd6\n").count("place a man, or move one along a line") ==
        1);
}

BOOST_AUTO_TEST_CASE(two_men_are_taken_one_after_the_other_in_an_order_that_the_rules_allow) {
    const auto screens =
        keyed(plain_mills + two_mills + "--rule double_mill=2", {"\r", "e3", "\r", "e3", "\r"}).screens;
    BOOST_TEST(has(screens[0], "That closes two mills, and takes two men."), screens[0]);
    BOOST_TEST(has(screens[1], "Take the first man on b2?"));
    BOOST_TEST(has(screens[2], "cannot be chosen now. Choose b2."));
    BOOST_TEST(has(screens[4], "Take the second man on e3? Or c3 or d3."));
    BOOST_TEST(has(screens[5], "closed two mills and took Black's men on e3 and b2."), screens[5]);
    BOOST_TEST((has(screens[5], "B--(x)  |") && has(screens[5], "|  (x)-")), screens[5]);
    const auto hinted =
        keyed(plain_mills + "--position '.WW......W.....BB.B..W.. w 1 1 0 16' --rule double_mill=2",
              {"h", "\r"})
            .screens;
    BOOST_TEST(has(hinted.back(), "took Black's men on"), hinted.back());
}

BOOST_AUTO_TEST_CASE(a_mill_may_take_no_man) {
    const auto screens =
        keyed(plain_mills + "--rule from_mills=never --position '.WW............BBB...... w 6 6 0 6'", {"\r"})
            .screens;
    BOOST_TEST(has(screens[0], "That closes a mill, but no man can be taken."), screens[0]);
    BOOST_TEST(has(screens[1], "White placed a man on a7 and closed a mill. No man could be taken."));
}

BOOST_AUTO_TEST_CASE(morabaraba_tells_of_the_step_that_is_barred) {
    const Session session =
        piped(plain_mills + "--variant morabaraba --position 'WWWW.W.........BB.BB..BB w 0 0 0 40'",
              "d7-d6xb2\ng1-g4\nd6-d7xg4\n");
    BOOST_TEST(session.says("The man on d6 may not go straight back to d7 to close a mill."), session.output);
    BOOST_TEST(session.says("cannot be played: the man on d6 has just closed a mill"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
