#include <boost/test/unit_test.hpp>

#include "tests/engine/replies.hpp"

namespace parlour::engine {
namespace {

const std::string plainly = "setoption name PlainMoves value true;";

}  // namespace

BOOST_AUTO_TEST_SUITE(printing)

BOOST_AUTO_TEST_CASE(plain_moves_have_no_marks_wherever_they_are_printed) {
    const std::string position = "position fen BWW.BW.W.WWB...W.......W w 0 0 4 44;";
    const std::string commands = "setoption name Ponder value true;query moves;go perft 1;go depth 2";
    BOOST_TEST(says(position + commands, "-"));
    BOOST_TEST(!says(plainly + position + commands, "-"));
    BOOST_TEST(says(plainly + position + commands, " ponder "));
    BOOST_TEST(says(
        plainly + "setoption name Level value 1;setoption name Game value dominoes;position view "
                  "players 2 seat 1 leader 1 hand 0-0,1-0,2-0,3-2,3-3,6-3,4-4,6-5,6-6;go searchmoves 65L",
        " pv 65L;bestmove 65L"));
}

BOOST_AUTO_TEST_CASE(plain_merrills_moves_are_always_read) {
    const std::string position = "position fen WW.BBB........W..B.....W w 0 0 0 40";
    const std::string fen = replies_to(position + " moves g4-g7xe3;query fen");
    BOOST_TEST(fen.starts_with("response WWW"));
    BOOST_TEST(replies_to(position + " moves g4g7xe3;query fen") == fen);
    BOOST_TEST(says(position + ";go depth 1 searchmoves g4f4", "bestmove g4-f4"));
}

BOOST_AUTO_TEST_CASE(a_plain_dominoes_view_reads_back_with_its_draws) {
    const std::string game = "setoption name Game value dominoes;";
    const auto answer = [&](const std::string& script) {
        return replies_to(game + script).substr(std::string_view("response ").size());
    };
    std::string deal = "position deal seed 1 players 2 moves";
    while (answer(deal + ";query view 1").find("D:") == std::string::npos) {
        const std::string moves = answer(plainly + deal + ";query moves");
        BOOST_REQUIRE_EQUAL(first_word(moves).size(), 3U);
        deal += fmt::format(" {}", first_word(moves));
    }
    const std::string view = answer(plainly + deal + ";query view 1");
    BOOST_TEST(view.find_first_of("-@:", view.find(" moves ")) == std::string::npos, view);
    BOOST_TEST(answer(view + ";query view 1") == answer(deal + ";query view 1"));
}

BOOST_AUTO_TEST_CASE(with_compact_moves_an_oware_mate_is_a_score_that_auale_shows) {
    const std::string oware = "setoption name Game value oware;setoption name CompactMoves value true;";
    BOOST_TEST(says(oware + "position fen 1-0-0-0-0-0-0-0-0-0-0-1-23-23-N;go depth 5", " score cp -29999 "));
    BOOST_TEST(says(oware + "position fen 0-0-0-0-0-1-1-1-0-0-0-0-24-21-S;go depth 5", " score cp 29999 "));
    BOOST_TEST(
        says("setoption name CompactMoves value true;position fen BWW.BW.W.WWB...W.......W w 0 0 4 44;"
             "go mate 2",
             " score mate 2 "));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::engine
