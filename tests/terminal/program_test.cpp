#include <boost/test/unit_test.hpp>

#include "tests/terminal/scripted_console.hpp"

namespace parlour::test {
namespace {

/// An engine that greets properly, logs what it is told, and answers `go` with this shell command.
std::string mock_engine(const Client& client, const std::string& on_go) {
    client.scratch().write_script(
        "mock",
        "#!/bin/sh\nwhile read -r line; do echo \"$line\" >>\"$0.log\"; case $line in\n"
        "uci) for name in Seed Variety OwnBook UCI_AnalyseMode; do echo option name $name type string; done\n"
        "echo uciok;;\n"
        "isready) echo readyok;;\ngo*) " +
            on_go + ";;\nesac; done\n");
    return " --engine " + client.file("mock");
}

BOOST_FIXTURE_TEST_SUITE(program, Client)

BOOST_AUTO_TEST_CASE(each_exit_status_is_right) {
    const std::string south_has_won = "oware --position 2-0-0-0-0-0-0-0-0-0-0-0-23-23-S";
    BOOST_TEST(piped(south_has_won).status == 0);
    BOOST_TEST(piped(south_has_won + " --seat p2").status == 1);
    BOOST_TEST(piped(south_has_won + " --hotseat").status == 0);
    BOOST_TEST(piped("oware --position 1-0-0-0-0-0-0-0-0-0-0-0-23-24-S --seat p2").status == 0);
    for (const std::string game : {"merrills", "oware", "dominoes"}) {
        BOOST_TEST(piped(game, "resign\n").status == 1);
        BOOST_TEST(piped(game + " --hotseat", "resign\n").status == 0);
        BOOST_TEST(piped(game + " --bot-vs-bot --level 1 --level 2 --quiet").status == 0);
        BOOST_TEST(piped(game, "quit\n").status == (game == "dominoes" ? 1 : 0));
        BOOST_TEST(piped(game).status == (game == "dominoes" ? 1 : 0));
        BOOST_TEST(piped(game + " --engine " + file("missing")).status == 3);
    }
}

BOOST_AUTO_TEST_CASE(a_bad_command_line_is_refused_with_its_reason_before_anything_is_printed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"chess", "'chess' is not a game"},
        {"merrills white", "'white' was not expected"},
        {"merrills --lev 3", "--lev"},
        {"merrills --level 6", "--level: a level is 1 to 5"},
        {"merrills --level 1 --level 2", "2 times for 1 bot"},
        {"merrills --side red", "'red'"},
        {"merrills --players 3", "'--players' is not an option here; it belongs to `parlour dominoes`"},
        {"merrills --levle 2 --players 3", "did you mean --level?"},
        {"--resume --seat 2", "to `parlour oware` and `parlour dominoes`"},
        {"merrills --position WB", "six fields"},
        {"merrills --hotseat --bot-vs-bot", "not both"},
        {"merrills --hotseat --side black", "none to choose"},
        {"oware --variant draughts", "'draughts' is not a variant"},
        {"oware --seat p3", "'p3'"},
        {"oware --repetitions 4", "repetitions must be 3 or 2"},
        {"oware --resume", "no unfinished game of oware"},
        {"oware --resume --variant awari", "--variant is for a new game"},
        {"oware --load nowhere.ogn", "nowhere.ogn"},
        {"oware --connect nowhere", "--connect"},
        {"oware --token-file t", "with --connect"},
        {"dominoes --players 5", "2 to 4"},
        {"dominoes --seat 3", "no seat 3"},
        {"dominoes --seat p3", "no seat 3"},
        {"dominoes --resume --players 2", "--players is for a new game"},
        {"dominoes --target 0", "target must be from 1 to 10000"},
        {"dominoes --teams", "teams"},
        {"merrills --side white --side black", "--side is given twice"},
        {"merrills --seats One,Two,Three", "a game for two"},
        {"merrills --seats One,bot --hotseat", "--seats says who takes every seat"},
        {"merrills --seats One,bot:2 --level 4", "--level has no bot to set"},
        {"dominoes --players 2 --seats One,bot,bot", "3 seats for a table of 2"},
        {"dominoes --bot-vs-bot --seat 1 --seat 2", "give --seat once"},
        {"oware --clock 5:00", "as in 5+3"},
        {"--resume --clock 5+3", "--clock is for a new game"},
        {"games club.pgn", "takes no file"},
        {"check", "at least one file"},
        {"review", "name a file"},
    };
    for (const auto& [arguments, reason] : cases) {
        const Session session = piped(arguments);
        BOOST_TEST((session.status == 2 && session.output.empty() && has(session.errors, reason)),
                   arguments << ": " << session.errors);
    }
}

BOOST_AUTO_TEST_CASE(help_and_version_go_to_standard_output) {
    BOOST_TEST(piped("--version").output == "parlour " PARLOUR_VERSION "\n");
    BOOST_TEST(piped("-h").says("Usage: parlour [merrills|oware|dominoes]"));
    BOOST_TEST(piped("dominoes --help").says("--reserve N"));
    BOOST_TEST(piped("check --help").status == 0);
}

BOOST_AUTO_TEST_CASE(no_color_gives_way_to_the_option_except_in_oware) {
    BOOST_TEST(keyed("merrills", typing({})).says("\x1b[0;"));
    for (const std::string flag : {"--no-colour", "--no-color", "--no-ansi"}) {
        BOOST_TEST(!keyed("oware " + flag, typing({})).says("\x1b[0"));
    }
    set_no_color();
    BOOST_TEST(!keyed("merrills", typing({})).says("\x1b[0"));
    BOOST_TEST(piped("merrills --color").says("\x1b[0;"));
    BOOST_TEST(piped("dominoes --colour").says("\x1b[0;"));
    BOOST_TEST(!piped("oware --colour").says("\x1b"));
}

BOOST_AUTO_TEST_CASE(the_common_commands_answer) {
    const Session session =
        piped("oware --level 1",
              "history\nA\nhistory\nlevel 5\nlevel\nlevel 9\nhint\nascii\ncolour\npick\nsave\nundo 2\n");
    for (const char* const answer :
         {"No move has been played.", "1. A ", "A level is 1 to 5", "Hint: ", "+-------+", "\x1b[0;",
          "moves are typed", "Type `save FILE`", "`undo` takes nothing"}) {
        BOOST_TEST(session.says(answer), answer);
    }
    BOOST_TEST(session.count("The bot plays at level 5.") == 2);
    BOOST_TEST(
        piped("dominoes --players 3 --level 1 --level 2", "level\n").says("The bots play at level 1 and 2."));
}

BOOST_AUTO_TEST_CASE(the_menu_starts_the_game_that_is_chosen) {
    const Session session =
        keyed("--ascii", {down, "\r", down + down, right, down + right, "8\r", "my seed\r", "1", "\r"});
    BOOST_TEST(has(session.screens[8], "parlour oware --level=4 --seat=p2 --seed=my seed"));
    BOOST_TEST(has(session.screens.back(), "Oware - abapa - you are North, against level 4"));
    piped("oware --seat p2 --level 4", "1\n");
    BOOST_TEST(has(keyed("", {"4\r"}).screens.back(), "you are North, against level 4"));
    BOOST_TEST(
        has(keyed("", {"3\r", "5", left, "1\r"}).screens.back(), "There is no seat 4 at a table of 2."));
}

BOOST_AUTO_TEST_CASE(the_menu_can_be_typed) {
    BOOST_TEST(piped("", "merrills\n\n5\n2\n2\n\n\n\n\n").says("no flying · you are Black, against level 5"));
    const Session empty = piped("");
    BOOST_TEST((empty.says("2. Oware") && empty.status == 0));
}

BOOST_AUTO_TEST_CASE(an_engine_that_keeps_failing_is_explained_and_its_text_is_harmless) {
    const Session session =
        piped("merrills" + mock_engine(*this, R"(printf 'bestmove \033]0;x\007\n')"), "d2\n");
    BOOST_TEST(session.status == 3);
    BOOST_TEST(has(session.errors, "chose '?]0;x?', which is not a legal move"));
    BOOST_TEST(piped("merrills --resume", "history\n").says("1. d2 "));
}

BOOST_AUTO_TEST_CASE(an_engine_that_dies_once_is_started_again) {
    const std::string engine =
        mock_engine(*this, R"(mkdir "$0.died" 2>/dev/null && exit 7; echo bestmove d6)");
    const Session session = piped("merrills" + engine, "d2\n");
    BOOST_TEST(session.says("status 7"));
    BOOST_TEST(session.says("Black placed a man on d6."));
}

BOOST_AUTO_TEST_CASE(a_level_or_a_time_that_does_nothing_gets_a_warning) {
    const std::string without_levels = mock_engine(*this, "echo bestmove d6");
    scratch().write("game", "1. d6");
    BOOST_TEST(has(piped("merrills --movetime 5").errors, "--movetime counts only at level max"));
    BOOST_TEST(has(piped("merrills --level 2" + without_levels).errors, "this engine has no levels"));
    BOOST_TEST(has(piped("merrills --hotseat --level 2").errors, "are for bots, and none is playing"));
    BOOST_TEST(piped("merrills" + without_levels, "level 1\n").says("this engine has no levels"));
    BOOST_TEST(has(piped("review --level 2 " + file("game") + without_levels).errors, "has no levels"));
    for (const std::string& heeded : std::initializer_list<std::string>{
             "merrills --level 2", "merrills --level max --movetime 5",
             "merrills --movetime 5" + without_levels, "merrills --hotseat --movetime 5" + without_levels,
             "dominoes --players 3 --level 1 --level max --movetime 5"}) {
        BOOST_TEST(piped(heeded).errors == "", heeded);
    }
}

BOOST_AUTO_TEST_CASE(a_bot_has_variety_and_at_max_the_book_and_a_hint_has_neither) {
    const auto told = [&](const std::string& flags, const std::string& lines) {
        std::filesystem::remove(scratch().path() / "mock.log");
        piped("merrills " + flags + mock_engine(*this, "echo bestmove d6"), lines);
        return must(read_file(scratch().path() / "mock.log"));
    };
    BOOST_TEST(has(told("", "d2\n"), "Variety value 50\nsetoption name OwnBook value false"));
    BOOST_TEST(has(told("--level max", "d2\n"), "UCI_AnalyseMode value false"));
    BOOST_TEST(has(told("--level max --hotseat", "hint\n"), "UCI_AnalyseMode value true"));
    BOOST_TEST(has(told("--level max", "d2\n"), "Variety value 50\nsetoption name OwnBook value true"));
    BOOST_TEST(
        has(told("--level max --hotseat", "hint\n"), "Variety value 0\nsetoption name OwnBook value false"));
    BOOST_TEST(told("", "d2\n") != told("", "d2\n"));
    BOOST_TEST(told("--seed 1", "d2\n") == told("--seed 1", "d2\n"));
}

BOOST_AUTO_TEST_CASE(a_tables_folder_that_does_not_exist_is_an_error) {
    scratch().write_script("engine", "#!/bin/sh\nexec parlour-engine --option TablePath=no-such-tables\n");
    const Session session = piped("merrills --engine " + file("engine"));
    BOOST_TEST((session.status == 3 && has(session.errors, "TablePath")), session.errors);
}

BOOST_AUTO_TEST_CASE(a_dominoes_engine_is_told_a_view_and_never_the_seed) {
    piped("dominoes --hotseat --seed top-secret" + mock_engine(*this, "echo bestmove 0-0@L; exit"), "hint\n");
    const std::string log = must(read_file(scratch().path() / "mock.log"));
    BOOST_TEST((has(log, "position view ") && has(log, "name Seed value ") && !has(log, "top-secret")));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
