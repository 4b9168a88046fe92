#include <boost/test/unit_test.hpp>

#include "tests/records/summary.hpp"

namespace parlour::records {
namespace {

void check_refused(std::string_view text, std::string_view start) {
    BOOST_TEST(summary(text).substr(0, start.size()) == start);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(refusals)

BOOST_AUTO_TEST_CASE(an_illegal_move_is_placed_and_later_games_are_still_read) {
    const std::string text = "[Round \"1\"]\nd2 *\n[Round \"2\"]\n1. d2 d6\n2. d2 *\n[Round \"3\"]\nE *";
    check_refused(text, "merrills: d2 | occupied: f, game 2, line 5: ply 3, 'd2': ");
    BOOST_TEST(summary(text).ends_with(" | oware: E"));
    BOOST_TEST(test::code_of(read_records(text, "f")) == "occupied");
}

BOOST_AUTO_TEST_CASE(a_slip_is_never_skipped) {
    check_refused("d9 d6\nf4", "not_a_move: f, game 1, line 1: ply 1, 'd9'");
    check_refused("dd\nd6\nf4", "not_a_move: f, game 1, line 1: ply 1, 'dd'");
    check_refused("d2\n\nand then\nd6", "not_a_move: f, game 1, line 3: ply 2, 'and'");
    check_refused("EcAx\nBa", "not_a_move: f, game 1, line 1: ply 4, 'x'");
    check_refused("1. 5 25", "not_a_move: f, game 1, line 1: ply 2, '25'");
    check_refused("e c", "not_your_house: f, game 1, line 1: ply 1, 'e'");
}

BOOST_AUTO_TEST_CASE(what_is_left_open_is_named) {
    BOOST_TEST(summary("d2\n{ d6\n\n[Event \"next\"]\nE") ==
               "bad_file: f, game 1, line 2: a comment opens with { and is never closed | oware: E");
    check_refused("d2 (d6 (f4)\nb4", "bad_file: f, game 1, line 1: a variation opens");
    check_refused("d2 d6) f4", "bad_file: f, game 1, line 1: a ) closes no variation");
    check_refused("[White \"Ann\nd2", "bad_file: f, game 1, line 1: the tag 'White' is not closed");
}

BOOST_AUTO_TEST_CASE(a_file_without_a_game_says_so) {
    check_refused("", "bad_file: f: it holds no game");
    check_refused("\nDear Ann,\n", "bad_file: f: it holds no game; line 2 is 'Dear Ann,'");
    check_refused(std::string_view("PK\3\4\0\0", 6), "bad_file: f: it is not text");
    check_refused("[Event \"x\"]\n*", "bad_file: f, game 1, line 1: there is no move");
    BOOST_TEST(test::code_of(load_records("/no/such/record")) == "bad_file");
}

BOOST_AUTO_TEST_CASE(bad_settings_are_named) {
    const std::string place = "bad_value: f, game 1, line 1: ";
    check_refused("[Variant \"Russian Mill\"]\nd2", place + "'Russian Mill' is not a variant of merrills");
    check_refused("[Repetitions \"two\"]\nE", place + "repetitions must be 3 or 2");
    check_refused("[Result \"won\"]\nd2", place + "'won' is not a result");
    check_refused("[Result \"1-0\"]\nd2 0-1",
                  place + "the Result tag says '1-0', but the moves end in '0-1'");
    check_refused("[Places \"1,3\"]\nd2", place + "Places must give");
    check_refused("[DrawOffer \"Red\"]\nd2", place + "DrawOffer must be White or Black");
    check_refused("flying never\nd2", place + "flying takes yes or no, not 'never'");
    check_refused("position WWB\nd2", place + "position takes a position");
    check_refused("d2\nresult white won", "bad_value: f, game 1, line 2: result takes");
    check_refused("board 4,4,4,4,4,4,4,4,4,4,4,4,0,1\nE", "bad_position: f, game 1, line 1: the seeds must");
    check_refused("[ParlourFormat \"3\"]\nd2", "bad_file: f, game 1, line 1: its ParlourFormat is '3'");
}

BOOST_AUTO_TEST_CASE(dominoes_must_agree_with_its_seed) {
    check_refused("6-6@L", "bad_file: f, game 1, line 1: a record of dominoes needs a Seed tag");
    check_refused(
        "[Variant \"Dominoes\"]\n[Seed \"s\"]\nD:6-6",
        "not_a_move: f, game 1, line 3: ply 1, 'D:6-6': the deal that the seed gives has no such draw");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
