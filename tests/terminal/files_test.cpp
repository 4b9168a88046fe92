#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "clients/core/engines/table_values.hpp"
#include "tests/solve/solving.hpp"
#include "tests/support/vectors.hpp"
#include "tests/terminal/scripted_console.hpp"

namespace parlour::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(files, Client)

BOOST_AUTO_TEST_CASE(a_saved_game_loads_with_its_rules_and_its_history) {
    for (const std::string game : {"merrills --no-flying", "oware --variant awari", "dominoes --players 3"}) {
        const std::string name = game.substr(0, game.find(' '));
        std::filesystem::remove(scratch().path() / "a game");
        const std::string saved =
            piped(game + " --level 1", "1\n1\nsave " + file("a game") + "\nboard\n").output;
        const std::string board = saved.substr(saved.rfind("> board\n") + 8);
        BOOST_TEST(piped(name + " --load " + file("a game"), "board\n").output.ends_with(board), game);
        const Session loaded = piped(name, "load " + file("a game") + "\nundo\nredo\nboard\n");
        BOOST_TEST((name == "dominoes" || loaded.says("Taken back.")), game);
        BOOST_TEST(loaded.output.ends_with(board), game);
        BOOST_TEST(has(must(read_file(scratch().path() / "a game")), "[Seed \""), game);
    }
}

BOOST_AUTO_TEST_CASE(a_loaded_record_keeps_its_names_and_tags) {
    scratch().write("game", "[Event \"Club night\"]\n[White \"Ann\"]\n\n1. d2 d6 *\n");
    piped("merrills --load " + file("game"), "save " + file("game") + "\n");
    const std::string saved = must(read_file(scratch().path() / "game"));
    BOOST_TEST((has(saved, "Club night") && has(saved, "[White \"Ann\"]") &&
                has(saved, "[Black \"Parlour level 3\"]")));
}

BOOST_AUTO_TEST_CASE(saving_replaces_neither_notes_nor_a_collection) {
    for (const std::string text : {"Buy milk.\n", "d2 d6\nf4 b4\n", "Meeting notes\nthings were said\nA\n",
                                   "[Round \"1\"]\n\n1. d2 {bold} *\n", "[Round \"1\"]\n\n1. d2 (1. a1) *\n",
                                   "[Round \"1\"]\n\n1. d2 *\n\n[Round \"2\"]\n\n1. d6 *\n"}) {
        scratch().write("kept", text);
        BOOST_TEST(piped("merrills", "save " + file("kept") + "\n").says("Not saved"));
        BOOST_TEST(must(read_file(scratch().path() / "kept")) == text);
    }
}

BOOST_AUTO_TEST_CASE(saving_replaces_this_games_earlier_save_and_no_other_game) {
    const std::string save = "save " + file("game") + "\n";
    const std::string input = save + "1\n" + save + "1\n" + save;
    for (const std::string game : {"merrills", "oware", "dominoes --players 4 --teams"}) {
        BOOST_TEST(piped(game + " --level 1", input).count("Saved to") == 3, game);
        const std::string first = must(read_file(scratch().path() / "game"));
        BOOST_TEST(piped(game + " --level 1", input).count("Not saved") == 3, game);
        BOOST_TEST(must(read_file(scratch().path() / "game")) == first, game);
        BOOST_TEST(piped("--load " + file("game"), "1\n" + save).says("Saved to"), game);
        std::filesystem::remove(scratch().path() / "game");
    }
    BOOST_TEST(piped("merrills --hotseat", "d2\ndraw\n" + save + save).count("Saved to") == 2);
}

BOOST_AUTO_TEST_CASE(a_dash_is_standard_output) {
    BOOST_TEST(piped("merrills --hotseat --quiet", "d2\nsave -\n").says("\n1. d2 *\n"));
    BOOST_TEST(!std::filesystem::exists("-"));
}

BOOST_AUTO_TEST_CASE(saved_games_are_private_even_in_a_folder_that_was_not) {
    namespace fs = std::filesystem;
    const fs::path state = scratch().path() / "state";
    fs::create_directory(state);
    fs::permissions(state, fs::perms::all);
    piped("dominoes --hotseat", "1\n");
    BOOST_TEST((fs::status(state).permissions() == fs::perms::owner_all));
    BOOST_TEST((fs::directory_iterator(state / "unfinished")->status().permissions() ==
                (fs::perms::owner_read | fs::perms::owner_write)));
}

BOOST_AUTO_TEST_CASE(resume_passes_over_a_game_in_which_no_person_moved) {
    piped("merrills --hotseat", "d2\n");
    piped("merrills --side black");
    BOOST_TEST(piped("--resume", "history\n").says("1. d2\n"));
    piped("merrills --hotseat", "a1\nundo\n");
    BOOST_TEST(piped("--resume", "redo\nhistory\n").says("1. a1\n"));
}

BOOST_AUTO_TEST_CASE(resume_takes_the_last_game_after_the_clock_has_gone_back) {
    namespace fs = std::filesystem;
    piped("merrills --hotseat", "d2\n");
    const fs::path older = *fs::directory_iterator(scratch().path() / "state/unfinished");
    fs::last_write_time(older, fs::last_write_time(older) + std::chrono::hours(48));
    piped("merrills --hotseat", "a1\n");
    BOOST_TEST(piped("--resume", "history\n").says("1. a1\n"));
}

BOOST_AUTO_TEST_CASE(a_failed_load_leaves_the_game_as_it_was) {
    scratch().write("illegal", "1. d2 d2\n");
    scratch().write("oware", "1. A a\n");
    const Session session =
        piped("merrills --hotseat", fmt::format("b4\nload {}\nload {}\nload {}\nposition\nundo\n",
                                                file("illegal"), file("oware"), file("none")));
    BOOST_TEST(session.count("Not loaded") == 3);
    BOOST_TEST(session.says("..........W............. b 8 9 0 1"));
    BOOST_TEST(session.says("Taken back."));
}

BOOST_AUTO_TEST_CASE(a_new_game_never_overwrites_an_unfinished_one) {
    piped("oware --hotseat", "A\na\n");
    piped("oware --hotseat", "F\n");
    piped("oware --hotseat", "quit\n");
    piped("merrills --hotseat", "d2\n");
    BOOST_TEST(piped("oware --resume", "history\nresign\n").says("1. F\n"));
    BOOST_TEST(piped("oware --resume", "history\nresign\n").says("1. A a\n"));
    BOOST_TEST(piped("oware --resume").status == 2);
    BOOST_TEST(piped("--resume", "history\n").says("1. d2\n"));
}

BOOST_AUTO_TEST_CASE(resuming_keeps_the_seats_the_levels_and_an_offer_unless_told_otherwise) {
    piped("merrills --side black --level 2", "level 4\n1\n");
    BOOST_TEST(piped("merrills --resume").says("you are Black, against level 4"));
    BOOST_TEST(piped("merrills --resume --hotseat", "draw\n").says("hot-seat"));
    BOOST_TEST(piped("merrills --resume").says("Black offers a draw."));
}

BOOST_AUTO_TEST_CASE(a_game_that_cannot_be_autosaved_says_so_once_and_goes_on) {
    scratch().write("state", "not a folder");
    const Session session = piped("oware --hotseat", "A\na\n");
    BOOST_TEST(session.count("not being saved") == 1);
    BOOST_TEST(session.count(" sowed ") == 2);
}

BOOST_AUTO_TEST_CASE(check_agrees_with_the_vectors_however_the_moves_are_saved) {
    int checked = 0;
    for (const VectorRow& row : read_vectors("games.tsv")) {
        if (row["variant"] != "standard" && row["variant"] != "abapa") {
            continue;
        }
        const auto moves = split_words(row["moves"]);
        const std::string line = fmt::format("{}\t{}\t{}\t{}\t{}\n", row["game"], moves.size(),
                                             row["final_position"], row["result"], row["reason"]);
        std::string utf16 = "\xFF\xFE";
        for (const char letter : row["moves"]) {
            utf16 += {letter, '\0'};
        }
        scratch().write("plain", row["moves"]);
        scratch().write("windows", "\xEF\xBB\xBF" + join(moves, "\r\n"));
        scratch().write("wide", utf16);
        BOOST_TEST(
            piped(fmt::format("check {} {} {}", file("plain"), file("windows"), file("wide"))).output ==
            join(std::vector(3, line), ""));
        ++checked;
    }
    BOOST_TEST(checked > 10);
}

BOOST_AUTO_TEST_CASE(check_names_a_bad_game_and_goes_on) {
    scratch().write("bad", "1. d2 d6\n2. d2\n");
    scratch().write("good", "1. A");
    const Session session = piped(fmt::format("check {} {}", file("bad"), file("good")));
    BOOST_TEST(session.status == 2);
    BOOST_TEST((has(session.errors, "line 2") && has(session.errors, "already a man on d2")));
    BOOST_TEST(session.output == "oware\t1\t0-5-5-5-5-4-4-4-4-4-4-4-0-0-N\tnone\tnone\n");
}

BOOST_AUTO_TEST_CASE(replay_steps_forwards_and_back) {
    scratch().write("game", "[White \"Ann\x1b[2J\"]\n[Black \"Bob\"]\n\n1. d2 d6 2. b4 *\n");
    const Session keys = keyed("replay " + file("game"), {right, " ", left, "\x1b[F", "\x1b[H", "q"});
    BOOST_TEST((has(keys.screens[2], "Ply 2 of 3") && has(keys.screens[2], "Black placed a man on d6.")));
    BOOST_TEST(keys.screens[3] == keys.screens[1]);
    BOOST_TEST(has(keys.screens[4], "with the game unfinished"));
    BOOST_TEST(keys.screens[5] == keys.screens[0]);
    BOOST_TEST((keys.says("against Bob") && !keys.says("\x1b[2J")));
    const Session lines = keyed("replay --no-pick " + file("game"), {"\n", "b\n", "q\n"});
    BOOST_TEST((lines.count("Ply 0 of 3") == 2 && !lines.says("Ply 2")));
    BOOST_TEST(piped("merrills --replay " + file("game")).count(" placed a man") == 3);
    BOOST_TEST(piped("oware --replay " + file("game")).status == 2);
}

BOOST_AUTO_TEST_CASE(review_finds_a_mill_that_was_not_blocked) {
    scratch().write("game", "1. d2 a7 2. b2 c5 3. f2xa7\n");
    const Session session = piped("review --level 3 --ascii " + file("game"));
    const std::string worst = session.output.substr(session.output.find("The worst mistakes\n"));
    BOOST_TEST((has(worst, "2...  Black  c5") && has(worst, "f2 was better")), session.output);
    BOOST_TEST(has(worst, "White's chance of winning"));
}

BOOST_AUTO_TEST_CASE(review_gives_the_verdicts_of_the_tables) {
    const std::string tables = (scratch().path() / "tables").string();
    solve_into(tables, "merrills --men 6");
    scratch().write("game", "position WW.W.B...BB............. w 0 0 0 60\n1. b6-d1 b4-c4\n");
    scratch().write_script("engine",
                           fmt::format("#!/bin/sh\nexec '{}/parlour-engine' --option 'TablePath={}'\n",
                                       PARLOUR_BIN_DIR, tables));
    const Session session = piped("review --level 1 --ascii --engine " + file("engine") + " " + file("game"));
    BOOST_TEST(has(session.output, "tables: win, now "), session.output);
    BOOST_TEST(core::table_text("loss 1") == "loss, capture or end in 1 ply");
    BOOST_TEST(core::table_text("slow_win 30") == "draw (a win that is too slow)");
    BOOST_TEST(core::table_result("-3", true, 2) == "+5");
    BOOST_TEST(core::table_result("slow_loss", true, 0) == "draw");
}

BOOST_AUTO_TEST_CASE(review_and_replay_take_the_last_finished_game_of_any_kind) {
    for (const std::string game : {"oware", "dominoes --target 50"}) {
        const std::string result = piped(game + " --bot-vs-bot --level 1 --seed 5 --quiet").output;
        BOOST_TEST(piped("replay").output.ends_with(result), game);
        BOOST_TEST(piped("review --level 2").output.ends_with(result), game);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
