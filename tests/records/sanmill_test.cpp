#include <boost/test/unit_test.hpp>

#include "records/writer.hpp"
#include "tests/records/summary.hpp"

namespace parlour::records {
namespace {

/// In Parlour's notation, or the reason that it is refused.
std::string merrills_position(const std::string& text) {
    const auto game = game_called("merrills").start({.position = text});
    return game ? (*game)->position().value() : game.error().message;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sanmill)

BOOST_AUTO_TEST_CASE(positions_are_read_in_every_length) {
    const std::string start = "O*******/O****O**/O*@**@** b p p 4 5 2 6";
    const std::string board =
        played("merrills", {}, "d5 g4 d6 a1 b2")->position()->replace(1, 1, "W").substr(0, 24);
    for (const char* rest :
         {" 0 0 -1 -1 -1 -1 0 3 4 ids:nodes", " 0 0 0 0 0 0 0 3 4", " 0 0 3 4", " 0 3 4", " 3 4"}) {
        BOOST_TEST(merrills_position(start + rest) == board + " b 5 6 3 7");
    }
    BOOST_TEST(merrills_position(start) == board + " b 5 6 0 1");
    BOOST_TEST(merrills_position("OO*O****/********/@@*@**** w m s") == ".BB....WW........W.....B w 0 0 0 0");
}

BOOST_AUTO_TEST_CASE(a_position_that_cannot_be_is_refused_with_its_cause) {
    const std::string rings = "OO******/********/@@******";
    BOOST_TEST(merrills_position(rings + " w p p 3 6 2 7") ==
               "White is said to have 3 on the board, but has 2");
    BOOST_TEST(merrills_position(rings + " w p p 2 10 2 10").ends_with("nine is the most"));
    BOOST_TEST(merrills_position(rings + " w p p").ends_with("on the board and in hand"));
    BOOST_TEST(
        merrills_position(rings + " w p r 2 7 2 7").starts_with("a capture is due, but White has no mill"));
    BOOST_TEST(merrills_position(rings + " w p r 2 7 2 7 2 0 0 3").starts_with("2 captures are due"));
    BOOST_TEST(merrills_position(rings + " w p p 2 7 2 7 x").starts_with("'x' is not a number"));
    BOOST_TEST(merrills_position("OO/@@ w p p").starts_with("Sanmill's board must be three rings"));
}

BOOST_AUTO_TEST_CASE(a_capture_that_is_due_is_the_only_move) {
    const std::string due = "********/@******@/OO*****O w p r 3 6 2 7 1 0 -1 -1 -1 -1 0 0 3 ids:nodes";
    BOOST_TEST(merrills_position(due) == due);
    const auto game = played("merrills", {.position = due}, "");
    BOOST_TEST(join(game->legal_moves()) == "a7xb6 a7xd6");
    BOOST_TEST(game->play("a1").error().message ==
               "White has closed a mill, and must first take a man, as in xb6");
    test::must(game->play("xb6"));
    BOOST_CHECK(game->position() == played("merrills", {}, "a7 b6 d7 d6 g7xb6")->position());

    const std::string text = write_record(game_called("merrills"), *game);
    BOOST_TEST(text.find("[FEN \"" + due + "\"]") != std::string::npos);
    BOOST_TEST(text.ends_with("\n1. xb6 *\n\n"));
    BOOST_CHECK(read_one(text).game->position() == game->position());

    const auto moving =
        played("merrills", {.position = "O*******/@*@*@*@*/OO*****O w m r 4 0 4 0 1 0 9 30"}, "xd6");
    BOOST_TEST(moving->position().value() == "WWW....W..B..B.....B.... b 0 0 0 59");
}

BOOST_AUTO_TEST_CASE(a_set_up_game_is_saved_as_sanmill_reads_it) {
    const auto tag_of = [](const std::string& position) {
        const std::string text =
            write_record(game_called("merrills"), *played("merrills", {.position = position}, ""));
        BOOST_TEST(read_one(text).game->position().value() == position);
        return std::string(split(text.substr(text.find("[FEN")), '"').at(1));
    };
    BOOST_TEST(tag_of("W....................... b 8 9 0 1") ==
               "********/********/*******O b p p 1 8 0 9 0 0 -1 -1 -1 -1 0 0 1 ids:nodes");
    BOOST_TEST(tag_of("WWW..................BBB w 0 0 7 41") ==
               "********/********/OO*@@@*O w m s 3 0 3 0 0 0 -1 -1 -1 -1 0 7 21 ids:nodes plies:41");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
