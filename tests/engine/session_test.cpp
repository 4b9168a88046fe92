#include "engine/session/session.hpp"

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "system/xdg.hpp"
#include "tests/engine/replies.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::engine {
namespace {

/// The last line before `bestmove`, without its speed and time.
std::string last_line(std::string_view script) {
    const std::string replies = replies_to(script);
    const std::string line = replies.substr(replies.rfind("info depth"));
    return line.substr(0, line.find(" nps")) + line.substr(line.find(" pv"));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(session)

BOOST_AUTO_TEST_CASE(the_handshake_names_the_engine_and_the_options_that_work) {
    const std::string replies = replies_to("uci");
    BOOST_TEST(replies.starts_with(
        "id name Parlour " PARLOUR_VERSION
        ";id author The Parlour authors;"
        "option name Game type combo default merrills var merrills var oware var dominoes;"));
    BOOST_TEST(replies.ends_with(";uciok"));
    BOOST_TEST(replies_to("ugi").ends_with(";ugiok"));
    BOOST_TEST(says("uci", "option name Seed type string default <empty>;"));
    BOOST_TEST(says("uci", "option name OwnBook type check default false;"));
    BOOST_TEST(replies_to("setoption name OwnBook value true;setoption name TablePath value /;isready") ==
               "readyok");
}

BOOST_AUTO_TEST_CASE(the_book_is_for_play_at_full_strength) {
    const std::string with_book = "setoption name OwnBook value true;position startpos moves d6 f4;";
    BOOST_TEST(replies_to(with_book + "go depth 3 searchmoves b4 a7") ==
               "info string book;info depth 0 nodes 0 time 0 pv b4;bestmove b4");
    BOOST_TEST(!says("go depth 3", "book"));
    for (const std::string rest :
         {"go infinite", "go mate 1", "setoption name Level value 3;go",
          "setoption name MultiPV value 2;go depth 3", "go depth 3 searchmoves a7"}) {
        BOOST_TEST(!says(with_book + rest, "book"));
    }
}

BOOST_AUTO_TEST_CASE(queries_describe_a_game_in_play) {
    BOOST_TEST(
        replies_to(
            "setoption name game value Awale;position startpos moves Ff E;query p1turn;query turn;"
            "query gameover;query result;query reason;query moves;query fen;query scores;query table") ==
        "response false;response 2;response false;response none;response none;response a b c d e;"
        "response 5-5-5-5-0-1-6-6-6-5-4-0-0-0-N;response 0,0;response none");
    BOOST_TEST(replies_to("position startpos moves a7 b6 d7 d6 g7 xb6;query fen;query scores") ==
               "response WWW.B................... b 6 7 0 5;response none");
}

BOOST_AUTO_TEST_CASE(changing_the_game_or_variant_resets_the_position_but_repeating_it_does_not) {
    const std::string moved = "position startpos moves d2;setoption name ";
    BOOST_TEST(replies_to(moved + "Game value morris;setoption name Variant value standard;query turn") ==
               "response 2");
    BOOST_TEST(replies_to(moved + "Variant value no_flying;query turn") == "response 1");
    BOOST_TEST(replies_to(moved + "Game value oware;query fen") == "response 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    BOOST_TEST(says(moved + "Variant value awari;query turn",
                    "is not a variant of merrills, which has standard, no_flying, lasker, twelve, "
                    "morabaraba, six;response 2"));
    BOOST_TEST(replies_to("position startpos moves d2;uginewgame;query turn") == "response 1");
}

BOOST_AUTO_TEST_CASE(repetitions_applies_to_the_position_already_given) {
    BOOST_TEST(
        replies_to(
            "setoption name Game value oware;position fen 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S moves FfAaBbCcDdEe;"
            "query reason;setoption name Repetitions value 2;query reason") ==
        "response none;response cycle");
}

BOOST_AUTO_TEST_CASE(a_refused_value_leaves_the_old_one) {
    BOOST_TEST(last_line("setoption name Level value 2;setoption name Level value 6;go") ==
               last_line("setoption name Level value 2;go"));
    for (const std::string_view bad :
         {"Hash value abc", "Hash value 0", "Threads", "Ponder value yes", "Game value chess",
          "Repetitions value 4", "Weights value king=3", "Weights value man=x", "OwnBook value 7"}) {
        BOOST_TEST(
            replies_to(fmt::format("setoption name {}", bad)).starts_with("info string error bad_value: "));
    }
    BOOST_TEST(
        says("setoption name Contempt value 3", "error unknown_option: there is no option 'Contempt'"));
}

BOOST_AUTO_TEST_CASE(a_level_owes_nothing_to_earlier_searches_or_to_hash_and_threads) {
    BOOST_TEST(last_line("setoption name Hash value 1;setoption name Threads value 3;go depth 8;setoption "
                         "name Level value 4;go;go") == last_line("setoption name Level value 4;go"));
}

BOOST_AUTO_TEST_CASE(a_new_game_forgets_earlier_searches) {
    BOOST_TEST(last_line("go depth 8;ucinewgame;go depth 8") == last_line("go depth 8"));
    BOOST_TEST(last_line("go depth 8;go depth 8") != last_line("go depth 8"));
}

BOOST_AUTO_TEST_CASE(multi_pv_gives_that_many_different_moves) {
    const std::string replies = replies_to(
        "setoption name Level value 5;setoption name MultiPV value 9;go depth 1 searchmoves a7 d6 d7");
    const auto lines = split(replies, ';');
    BOOST_REQUIRE_EQUAL(lines.size(), 4U);
    BOOST_TEST((lines[0].starts_with("info depth 1 seldepth 1 multipv 1 score cp 6 ") &&
                lines[0].ends_with(" pv d6")));
    BOOST_TEST((lines[1].starts_with("info depth 1 seldepth 1 multipv 2 score cp 3 ") &&
                lines[1].ends_with(" pv d7")));
    BOOST_TEST((lines[2].starts_with("info depth 1 seldepth 1 multipv 3 score cp 0 ") &&
                lines[2].ends_with(" pv a7")));
}

BOOST_AUTO_TEST_CASE(compact_moves_runs_only_oware_together) {
    const auto words_in_pv = [](std::string_view game) {
        const std::string line = last_line(fmt::format(
            "setoption name CompactMoves value true;setoption name Game value {};go depth 3", game));
        return split_words(line.substr(line.find(" pv "), line.find(';') - line.find(" pv "))).size() - 1;
    };
    BOOST_TEST(words_in_pv("oware") == 1U);
    BOOST_TEST(words_in_pv("merrills") == 3U);
}

BOOST_AUTO_TEST_CASE(perft_lists_each_move) {
    BOOST_TEST(replies_to("setoption name Game value oware;go perft 2") ==
               "A: 6;B: 6;C: 6;D: 6;E: 6;F: 6;nodes 36");
    BOOST_TEST(replies_to("go perft 0") == "nodes 1");
    BOOST_TEST(replies_to("go perft 30;stop") == "info string perft was stopped");
    BOOST_TEST(replies_to("go perft 3;quit").ends_with("nodes 12144"));
}

BOOST_AUTO_TEST_CASE(bench_ignores_the_options) {
    const auto nodes = [](const std::string& script) {
        const std::string replies = replies_to("setoption name Game value oware;" + script + "bench;quit");
        return replies.substr(0, replies.rfind(" nps "));
    };
    BOOST_TEST(
        nodes(
            "setoption name Hash value 1;setoption name Level value 1;setoption name Variant value awari;") ==
        nodes(""));
}

// A commit that means to change the search changes these numbers too.
BOOST_AUTO_TEST_CASE(bench_counts_the_stored_nodes, *test::Lengthy()) {
    BOOST_TEST(says("setoption name Game value merrills;bench", ";nodes 1009355 nps "));
    BOOST_TEST(says("setoption name Game value oware;bench", ";nodes 56459 nps "));
    BOOST_TEST(says("setoption name Game value dominoes;bench", ";nodes 6452881 nps "));
}

BOOST_AUTO_TEST_CASE(a_table_path_must_be_a_folder_unless_it_is_the_default) {
    const test::Scratch folder;
    const auto set = [](const std::string& path) {
        return replies_to("setoption name TablePath value " + path);
    };
    BOOST_TEST(set(folder.path()) == "");
    BOOST_TEST(set("<empty>") == "");
    BOOST_TEST(set(data_folder()->string()) == "");
    BOOST_TEST(set(data_folder()->string() + "/") == "");
    BOOST_TEST(set("/no/such") ==
               "info string error bad_value: TablePath: cannot use the folder '/no/such': "
               "No such file or directory");
    BOOST_TEST(set(folder.write("file", "")).ends_with("it is a file"));
}

BOOST_AUTO_TEST_CASE(hashfull_is_the_share_that_this_search_has_written) {
    const auto hashfull = [](const std::string& script) {
        const std::string replies = replies_to(script);
        const auto lines = split(replies, ';');
        return std::get<protocol::Info>(protocol::parse_reply(lines.at(lines.size() - 2))).hashfull;
    };
    const std::string filling = "setoption name Hash value 1;go nodes 100000";
    BOOST_TEST(hashfull(filling).value() > 20);
    BOOST_TEST(hashfull(filling + ";go depth 1").value() < 5);
    BOOST_TEST(hashfull("setoption name Hash value 1024;go nodes 100000").value() < 5);
    BOOST_TEST(!hashfull("setoption name Level value 2;go"));
}

BOOST_AUTO_TEST_CASE(an_unknown_word_in_go_is_named_and_skipped) {
    const std::string replies = replies_to("go wtiem 5 depth 2");
    BOOST_TEST(
        replies.starts_with("info string warning unknown_word: go skipped 'wtiem 5'; did you mean wtime?;"));
    BOOST_TEST(replies.substr(replies.rfind("info")).starts_with("info depth 2 "));
}

BOOST_AUTO_TEST_CASE(a_search_goes_on_with_what_memory_there_is) {
    BOOST_TEST(says("go depth 5", "info string the hash table has 4 MB, not 16", {.max_memory = 4}));
    BOOST_TEST(says("go depth 5", ";bestmove ", {.max_memory = 0}));
    BOOST_TEST(says("bench", "error no_memory", {.max_memory = 4}));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::engine
