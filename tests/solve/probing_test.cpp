#include <fstream>

#include <boost/test/unit_test.hpp>

#include "games/merrills/game.hpp"
#include "tables/merrills/probe.hpp"
#include "tests/engine/replies.hpp"
#include "tests/solve/solving.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::engine {
namespace {

std::string with_tables(const std::filesystem::path& folder = test::small_sets()) {
    return fmt::format("setoption name TablePath value {};", folder.string());
}

std::string best_move(const std::string& script) {
    const std::string replies = replies_to(script);
    return replies.substr(replies.rfind(' ') + 1);
}

/// The tables play the side to move, with almost no search, against full strength without them.
Outcome outcome_from(const std::string& fen) {
    auto game = test::must(merrills::Game::start({.position = fen}));
    const Seat ours = game.turn();
    while (!game.outcome()) {
        const std::string position = fmt::format("position {};", game.view(game.turn()));
        test::must(game.play(best_move(game.turn() == ours ? with_tables() + position + "go depth 1"
                                                           : position + "go depth 6")));
    }
    return game.outcome().value();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(probing)

BOOST_AUTO_TEST_CASE(the_query_gives_the_solved_values) {
    for (const test::VectorRow& row : test::read_vectors("merrills-values.tsv")) {
        const bool is_over = row["value"] == "loss" && row["plies_to_end"] == "0";
        BOOST_TEST(says(with_tables() + "position fen " + row["position"] + ";query table",
                        "response " + (is_over ? "none" : row["value"])));
    }
    int compared = 0;
    for (const test::VectorRow& row : test::read_vectors("oware-values.tsv")) {
        const std::string reply = replies_to(fmt::format(
            "{}setoption name Game value oware;setoption name Variant value {};position fen {};query table",
            with_tables(), row["variant"], row["position"]));
        if (reply != "response none") {
            BOOST_TEST(reply == "response " + row["net_gain"]);
            ++compared;
        }
    }
    BOOST_TEST(compared > 60);
}

BOOST_AUTO_TEST_CASE(the_quiet_plies_already_played_can_spoil_a_win) {
    const auto value_after = [](int quiet_plies) {
        return replies_to(fmt::format("{}position fen WWWBB..B................ w 0 0 {} 160;query table",
                                      with_tables(), quiet_plies));
    };
    BOOST_TEST(value_after(85) == "response win 15");
    BOOST_TEST(value_after(86) == "response slow_win 15");
    BOOST_TEST(outcome_from("WWWBB..B................ w 0 0 85 160").result() == "p1win");
}

BOOST_AUTO_TEST_CASE(won_positions_are_finished_and_drawn_ones_are_held) {
    for (const std::string fen :
         {"WWW....B.......BB....... w 0 0 0 60", "WW.BW..........B..B..B.. w 0 0 0 60"}) {
        BOOST_TEST(outcome_from(fen).result() == "p1win");
    }
    BOOST_TEST(outcome_from("BB..W..W.WB............. w 0 0 70 160").result() != "p2win");
}

BOOST_AUTO_TEST_CASE(searches_report_hits_and_exact_scores_only_at_full_strength) {
    const std::string won = "position fen WWWBB..B................ w 0 0 0 60;go depth 2";
    BOOST_TEST(says(with_tables() + won, "score cp 20985 "));
    BOOST_TEST(says(with_tables() + won, " tbhits "));
    BOOST_TEST(!says(with_tables() + "setoption name Level value 5;" + won, "tbhits"));
    BOOST_TEST(!says(with_tables() + "setoption name TablePath value <empty>;" + won, "tbhits"));
    BOOST_TEST(!says(with_tables() + "setoption name Variant value no_flying;" + won, "tbhits"));
    // Nine men, and a capture away from the tables.
    BOOST_TEST(
        says(with_tables() + "position fen WW.BB...W.....W..B.B...B w 0 0 0 60;go depth 6", " tbhits "));
    const std::string oware =
        with_tables() +
        "setoption name Game value oware;position fen 0-2-0-3-1-2-1-0-2-0-1-1-18-17-S;go depth 8";
    BOOST_TEST(says(oware, " tbhits "));
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_named_once_and_the_search_goes_on) {
    const test::Scratch folder;
    std::filesystem::copy(test::small_sets(), folder.path(), std::filesystem::copy_options::recursive);
    std::filesystem::resize_file(folder.path() / "merrills/3-3.table", 500);
    const std::string replies =
        replies_to(with_tables(folder.path()) +
                   "position fen WWWBB..B................ w 0 0 0 60;query table;go depth 3");
    BOOST_TEST(replies.starts_with(
        fmt::format("info string warning bad_table: {}/merrills/3-3.table is cut short, and is not used;"
                    "response none;info depth",
                    folder.path().string())));
    BOOST_TEST(replies.rfind("info string") == 0U);
}

BOOST_AUTO_TEST_CASE(a_table_that_was_seen_half_copied_is_used_once_the_copy_has_ended) {
    const test::Scratch folder;
    std::filesystem::copy(test::small_sets(), folder.path(), std::filesystem::copy_options::recursive);
    // Writing into a file leaves its folder's time as it was.
    last_write_time(folder.path() / "merrills", std::chrono::file_clock::now() - std::chrono::hours(1));
    const std::string whole = test::must(read_file(folder.path() / "merrills/3-3.table"));
    const auto game = test::must(merrills::Game::start({.position = "WWWBB..B................ w 0 0 0 60"}));
    TablebaseCache tablebases(1);
    const auto open = [&] {
        return tablebases.open(folder.path(), *SessionOptions({}).game,
                               test::must(RuleSet::of(merrills::game_type(), {})));
    };

    std::ofstream copy(folder.path() / "merrills/3-3.table");
    copy << whole.substr(0, 500) << std::flush;
    const auto during = open();
    BOOST_TEST(!merrills::probe(*during, merrills::Position(game.now())));
    BOOST_TEST((open() == during));
    copy << whole.substr(500) << std::flush;
    const auto after = open();
    BOOST_TEST((merrills::probe(*after, merrills::Position(game.now())) ==
                merrills::Prospect{merrills::Value::win}));
    BOOST_TEST(after->faults().empty());
    BOOST_TEST((open() == after));
}

BOOST_AUTO_TEST_CASE(the_twin_of_a_sets_last_file_is_missed_and_a_remote_client_is_not_told_the_folder) {
    const test::Scratch folder;
    test::solve_into(folder.path(), "merrills --men 7");
    std::filesystem::remove(folder.path() / "merrills/4-3.table");
    SessionOptions options({});
    options.table_path = folder.path();
    BOOST_TEST(replies_to("query table", {.is_remote = true}, options) ==
               "info string warning bad_table: merrills/4-3.table is missing, and is not used;response none");
}

BOOST_AUTO_TEST_CASE(a_draw_is_held_though_a_capture_leads_to_a_lost_file) {
    const test::Scratch folder;
    std::filesystem::copy(test::small_sets(), folder.path(), std::filesystem::copy_options::recursive);
    std::filesystem::remove(folder.path() / "merrills/3-4.table");
    const std::string position = "position fen WW.B.B...B..B.W.....W... w 0 0 0 60;";
    BOOST_TEST(says(with_tables() + position + "go depth 1", " pv g4-g7x"));
    BOOST_TEST(says(with_tables(folder.path()) + position + "go depth 1", "score cp 0 "));
}

BOOST_AUTO_TEST_CASE(a_drawn_game_is_not_ended_while_the_opponent_can_still_go_wrong) {
    const std::string position =
        "position fen WW.B.B...B..B.W.....W... w 0 0 0 60 moves f2-d2 f6-d6 d2-f2 d6-f6 f2-d2 f6-d6 d2-f2;";
    const std::string repeats = "d6-f6";
    BOOST_TEST(says(with_tables() + position + "go depth 1 searchmoves " + repeats, "score cp 0 "));
    BOOST_TEST(best_move(with_tables() + position + "go depth 4 searchmoves d6-d5 " + repeats) != repeats);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::engine
