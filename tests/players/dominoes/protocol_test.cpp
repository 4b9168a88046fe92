#include <boost/test/unit_test.hpp>

#include "protocol/link/link.hpp"
#include "tests/games/dominoes/fixtures.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::dominoes {
namespace {

using Lines = std::vector<std::string>;
using test::must;

constexpr std::string_view start =
    "position view players 2 seat 1 leader 2 scores 40,35 target 250 "
    "hand 1-0,3-0,5-0,3-1,3-2,3-3,5-3,6-3,6-6";

std::string after(std::string_view moves = "4-4@L D:6-2 D:4-3 4-3@R D D 4-0@L") {
    return fmt::format("{} moves {}", start, moves);
}

/// All that a real engine says to these commands.
Lines answers_to(const Lines& commands) {
    const auto patience = [] { return protocol::after(std::chrono::minutes(2)); };
    auto link = must(protocol::Link::start(
        must(protocol::parse_program("'" PARLOUR_BIN_DIR "/parlour-engine' --game dominoes"))));
    BOOST_TEST_REQUIRE((link.send(join(commands, "\n"), patience()) == protocol::LinkStatus::ok));
    link.close_input();
    Lines lines;
    while (auto received = link.receive(patience())) {
        lines.push_back(std::move(received.line));
    }
    return lines;
}

/// The answers on one line, with an error cut down to its code.
std::string gist_of(const Lines& commands) {
    Lines lines = answers_to(commands);
    for (std::string& line : lines) {
        line = line.starts_with("info string error ") ? line.substr(18, line.find(':') - 18) : line;
    }
    return join(lines, "; ");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(through_the_engine)

BOOST_AUTO_TEST_CASE(each_vectors_view_gives_its_legal_moves) {
    Lines commands;
    Lines expected;
    for (const test::VectorRow& row : test::read_vectors("dominoes-hands.tsv")) {
        commands.insert(commands.end(),
                        {"setoption name Variant value " + row["variant"], row["a_view"], "query moves"});
        expected.push_back("response " + row["its_legal_moves"]);
    }
    for (const test::VectorRow& row : test::read_vectors("variant-hands.tsv")) {
        commands.insert(commands.end(), {row["a_view"], "query moves"});
        expected.push_back("response " + row["its_legal_moves"]);
    }
    BOOST_TEST(answers_to(commands) == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(every_kind_of_go_ends_with_an_info_line_and_its_move) {
    for (const std::string go :
         {"go nodes 0", "go nodes 5000", "go depth 2", "go mate 1", "go movetime 20", "go p1time 300",
          "go wtime 0", "go infinite", "go\nstop", "setoption name Threads value 3\ngo depth 4",
          "setoption name Transposition value false\ngo nodes 5000", "setoption name Level value 3\ngo"}) {
        const Lines lines = answers_to({after(), go});
        BOOST_TEST_REQUIRE(lines.size() >= 2U, go);
        const auto info = split_words(lines[lines.size() - 2]);
        BOOST_TEST_REQUIRE(std::ranges::count(info, "pv") == 1, go);
        BOOST_TEST(std::ranges::count(info, "cp") == 1, go);
        BOOST_TEST(lines.back() == fmt::format("bestmove {}", *std::next(std::ranges::find(info, "pv"))));
    }
    BOOST_TEST(answers_to({after(), "go depth 3"}).end()[-2].starts_with("info depth 3 "));
    BOOST_TEST(answers_to({after(), "go nodes 5000 searchmoves 0-1@l"}).back() == "bestmove 1-0@L");
    BOOST_TEST(gist_of({after(), "go nodes 5000 searchmoves 6-6@L"}) == "bad_argument; bestmove 0000");
    BOOST_TEST(gist_of({after("4-4@L D:6-2 D:4-2 4-2@L 5-2@L"), "go wtime 1000 searchmoves 5-0@L"})
                   .ends_with("bestmove 5-0@L"));
}

BOOST_AUTO_TEST_CASE(a_view_answers_what_the_seat_knows) {
    BOOST_TEST(gist_of({after("5-5@L 5-0@L"), "query scores", "query turn", "query p1turn", "query moves",
                        "query gameover", "query fen", "query view 2", "query result"}) ==
               "response 50,45; response 2; response false; response none; response false; response none; "
               "response none; response none");
    BOOST_TEST(gist_of({after(), "query view 1"}) == "response " + after());
    BOOST_TEST(answers_to({after(), "d"}).front() == "L [0|4][4|4][4|3] R");
    const std::string won =
        "position view hand 5-0,0-0,1-0,2-0,3-0,4-0,6-0,1-1,2-1 target 5 leader 1 seat 1 players 2 "
        "moves 5-0@L";
    BOOST_TEST(gist_of({won, "query gameover", "query result", "query reason", "go depth 1"}) ==
               "response true; response p1win; response target; bestmove 0000");
}

BOOST_AUTO_TEST_CASE(what_a_seat_cannot_do_is_refused) {
    BOOST_TEST(gist_of({"position startpos", "go"}) == "needs_view; no_position; bestmove 0000");
    BOOST_TEST(gist_of({std::string(start), "go"}) == "not_your_turn; bestmove 0000");
    BOOST_TEST(gist_of({after("4-4@L"), "go"}) == "not_your_turn; bestmove 0000");
    BOOST_TEST(gist_of({after(), "go perft 2"}) == "bad_argument");
    BOOST_TEST(gist_of({after(), "ucinewgame", "query turn"}) == "response none");
    BOOST_TEST(gist_of({after(), after("4-4@L P"), "go"}) == "impossible_view; no_position; bestmove 0000");
    BOOST_TEST(gist_of({"position deal seed a players 2", "go"}) == "needs_view; bestmove 0000");
}

BOOST_AUTO_TEST_CASE(a_badly_written_position_says_what_is_wrong) {
    const std::string seats = "view players 2 seat 1 leader 1 ";
    const std::string view = seats + "variant block hand 0-0,1-0,2-0,3-0,4-0,5-0,6-5";
    const std::vector<std::pair<std::string, std::string>> cases{
        {seats, "bad_view: hand is missing"},
        {seats + "hand", "bad_view: hand needs a value"},
        {seats + "hand 0-0,7-1", "bad_view: '7-1' in the hand is not a tile"},
        {seats + "hand 1-0,0-1", "impossible_view: the hand has 1-0 twice"},
        {seats + "hand 1-0",
         "impossible_view: each of 2 seats is dealt 9 tiles in all_fives, but the hand has 1"},
        {"view players 2 seat 3 leader 1 hand 0-0", "bad_view: seat must be from 1 to 2, not '3'"},
        {view + " seat 2", "bad_view: seat is given twice"},
        {view + " teams", "bad_view: teams need 4 players, not 2"},
        {view + " target x", "bad_view: target must be a number, not 'x'"},
        {view + " scores 1", "bad_view: scores needs one number for each of the 2 seats, not '1'"},
        {view + " scores 1,-1", "bad_view: '-1' is not a score"},
        {view + " scores 0,100", "impossible_view: seat 2 reached the target of 100 before this hand"},
        {view + " moves 6-5", "bad_view: move 1, '6-5': a move is written as 6-4@L, D:4-3, D or P"},
        {view + " reserve 0 moves 6-5@L D:6-6",
         "bad_view: move 2, 'D:6-6': seat 1 cannot see what seat 2 draws: write D"},
        {view + " forced", "impossible_view: no lead is forced without first=double or lead=double"},
        {view + " rules spinner=maybe", "bad_view: spinner must be yes or no, not 'maybe'"},
        {"deal seed a players 2 variant jamaican", "bad_position: jamaican is for 4 players in teams, not 2"},
        {"deal players 2", "bad_position: seed is missing"},
        {"deal seed a players 2 hand 0-0",
         "bad_position: 'hand' is not one of seed, players, target, teams, reserve, variant, rules"},
        {"deal seed parlour players 2 moves 6-3@L 6-5@L",
         "tile_not_held: move 2, '6-5@L': seat 2 does not hold 6-5"},
    };
    for (const auto& [position, complaint] : cases) {
        BOOST_TEST(join(answers_to({"position " + position})) == "info string error " + complaint);
    }
}

BOOST_AUTO_TEST_CASE(a_deal_referees_a_whole_game) {
    Game game = must(
        Game::start({.rules = {.variant = "draw", .players = 4, .teams = true, .target = 40, .reserve = 1},
                     .seed = "whole"}));
    Lines commands{"setoption name Variant value draw"};
    Lines expected;
    for (bool is_over = false; !is_over;) {
        is_over = game.outcome().has_value();
        commands.insert(
            commands.end(),
            {"position deal seed whole players 4 target 40 teams reserve 1 moves " + join(game.moves()),
             "query view 3", "query scores", "query result"});
        expected.insert(expected.end(),
                        {"response position " + game.view(Seat::p3), "response " + join(game.scores(), ","),
                         "response " + (is_over ? game.outcome()->result() : "none")});
        if (!is_over) {
            must(game.play(game.legal_moves().front()));
        }
    }
    BOOST_TEST(answers_to(commands) == expected, boost::test_tools::per_element());
    BOOST_TEST(gist_of({"position deal seed a players 2", "query view 3"}) == "response none");
    BOOST_TEST(answers_to({"position deal seed a players 2", "go perft 1"}).back() == "nodes 9");
}

BOOST_AUTO_TEST_CASE(a_session_can_read_its_own_views_whatever_its_variant) {
    for (const std::string_view option : {"all_fives", "draw", "block", "fives_and_threes"}) {
        const std::string set = fmt::format("setoption name Variant value {}", option);
        for (const std::string_view variant : {"all_fives", "draw", "block", "fives_and_threes"}) {
            const std::string deal = fmt::format("position deal seed a players 3 variant {}", variant);
            const std::string response = gist_of({set, deal, "query view 1"});
            const std::string view = response.substr(response.find("position"));
            BOOST_TEST(must(view_from(view, option)).settings().rules().variant.value() == variant);
            BOOST_TEST(gist_of({set, view, "query view 1"}) == response);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_positions_keys_go_over_the_options_and_its_views_read_back) {
    const std::string set = "setoption name Rules value tiles=3,reserve=4,capicua=5";
    const std::string deal = "position deal seed a players 2 reserve 0 rules tiles=9,first=double";
    const std::string rules = gist_of({set, deal, "query rules"});
    BOOST_TEST(rules ==
               "response tiles=9,first=double,lead=out,spinner=yes,count=fives,blocked=side,award=rounded,"
               "capicua=5,exact=no,reset=no,target=250,reserve=0");
    const std::string response = gist_of({set, deal, "query view 1"});
    const std::string view = response.substr(response.find("position"));
    BOOST_TEST(gist_of({set, view, "query view 1", "query rules"}) == response + "; " + rules);
    BOOST_TEST(gist_of({view, "query rules"}) == rules);
    BOOST_TEST(gist_of({"setoption name Rules value reset=yes", "position deal seed a players 3"}) ==
               "bad_position");
}

BOOST_AUTO_TEST_CASE(bench_counts_the_same_nodes_whatever_the_options, *test::Lengthy()) {
    const auto nodes = [](const Lines& commands) {
        return std::string(split_words(answers_to(commands).back()).at(1));
    };
    BOOST_TEST(nodes({"bench"}) ==
               nodes({"setoption name Hash value 1", "setoption name Seed value x", "bench"}));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
