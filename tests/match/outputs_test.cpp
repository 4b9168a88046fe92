#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/match/harness.hpp"

namespace parlour::test {
namespace {

std::string short_match(std::string_view flags) {
    return fmt::format("-engine name=A MOCK -engine name=B MOCK -rounds 1 -maxmoves 4 {} ", flags);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(output_files, Workplace)

BOOST_AUTO_TEST_CASE(no_output_of_any_command_destroys_another_kind_of_file) {
    report_of(short_match("-journal run.jsonl"));
    const std::map<std::string, std::string> files{
        {"bot.py", "import sys\n"},
        {"page.html", "<!DOCTYPE html>\n<html lang=\"en\">\n"},
        {"mine.json", "{\n  \"version\": 1,\n  \"game\": \"mine\"\n}\n"}};
    const auto expect_kept = [&](const std::string& line) {
        for (const auto& [name, text] : files) {
            folder.write(name, text);
            const Ending ending = run(line + name);
            BOOST_TEST((ending.status.code != 0 && ending.output.empty()), line << name);
            BOOST_TEST(contains(ending.errors, name), ending.errors);
            BOOST_TEST(read(name) == text, line << name);
        }
    };
    for (const std::string flag :
         {"-json ", "-csv ", "-html ", "-pgnout append=true file=", "-epdout append=true file="}) {
        expect_kept(short_match("") + flag);
        expect_kept("report run.jsonl " + flag);
    }
    for (const std::string flag : {"-log ", "-log append=false file=", "-journal "}) {
        expect_kept(short_match("") + flag);
    }
    expect_kept("calibrate -levels 1 -csv ");
}

BOOST_AUTO_TEST_CASE(a_report_replaces_only_a_report_of_its_own_form) {
    const std::string line = short_match("-json a -csv b -html c -log file=d engine=true");
    BOOST_TEST(run(line).status.is_success());
    BOOST_TEST(run(line + "-rounds 2").status.is_success());
    BOOST_TEST(contains(read("c"), "4 games"));
    BOOST_TEST(occurrences(read("d"), "A < uci\n") == 2);
    BOOST_TEST(run(line + "-log append=false").status.is_success());
    BOOST_TEST(occurrences(read("d"), "A < uci\n") == 1);

    BOOST_TEST(
        contains(run(short_match("-json b")).errors, "'b' exists and is not the JSON report of a match"));
}

BOOST_AUTO_TEST_CASE(an_engines_own_script_is_not_moved_aside) {
    folder.write("bot.sh", "exec " PARLOUR_MOCK_ENGINE "\n");

    BOOST_TEST(contains(run("-engine cmd=sh arg=bot.sh -engine MOCK -pgnout bot.sh").errors, "two purposes"));
    BOOST_TEST(read("bot.sh").starts_with("exec"));
}

BOOST_AUTO_TEST_CASE(a_dash_is_standard_output_and_sends_the_summary_to_standard_error) {
    for (const auto& [flag, start] :
         std::map<std::string, std::string>{{"-json -", "{\n"},
                                            {"-csv -", "engine,"},
                                            {"-html -", "<!DOCTYPE"},
                                            {"-pgnout -", "[Event"},
                                            {"-pgnout file=- append=true", "[Event"},
                                            {"-epdout -", ""},
                                            {"-journal -", "{\"journal\""},
                                            {"-log - engine=true", "2"}}) {
        const Ending ending = run(short_match(flag));
        BOOST_TEST((ending.status.is_success() && !ending.output.empty() && ending.output.starts_with(start)),
                   flag);
        BOOST_TEST((contains(ending.errors, "Pairings") && !contains(ending.output, "Pairings\n")), flag);
    }
    BOOST_TEST(is_empty(folder.path()));
    BOOST_TEST(contains(run(short_match("-json - -csv -")).errors, "only one output can be -"));
}

BOOST_AUTO_TEST_CASE(a_file_that_standard_output_is_added_to_keeps_what_it_had) {
    for (const char* const flag : {"-pgnout -", "-pgnout /dev/stdout", "-journal -", "-csv /dev/stdout"}) {
        folder.write("all", "notes\n");
        BOOST_TEST(run_in_shell(R"("$@" >> all)", short_match(flag)).status.is_success(), flag);
        BOOST_TEST((read("all").starts_with("notes\n") && read("all").size() > 100), flag);
    }
}

BOOST_AUTO_TEST_CASE(a_resumed_run_keeps_every_comment_of_its_pgn) {
    const std::string line = short_match("-journal run.jsonl -pgnout file=games.pgn nodes=true");
    report_of(line);
    const std::string first = read("games.pgn");
    report_of(line + "-rounds 2");
    const std::string both = read("games.pgn");

    BOOST_TEST((contains(first, "{0.00/1") && both.starts_with(first) && both.size() > first.size()));
    BOOST_TEST(read("games.pgn.old") == "");

    report_of(line + "-rounds 2 -pgnout min=true");
    BOOST_TEST(read("games.pgn.old") == both);
}

BOOST_AUTO_TEST_CASE(an_appended_pgn_gets_each_game_once) {
    const std::string earlier = "[Event \"Club night\"]\n\n1. d2 *";
    folder.write("games.pgn", earlier);
    const std::string line = short_match("-journal run.jsonl -pgnout file=games.pgn append=true");
    for (const int rounds : {1, 3, 3}) {
        report_of(fmt::format("{} -rounds {}", line, rounds));
        BOOST_TEST(occurrences(read("games.pgn"), "[Result") == 2 * rounds);
    }
    BOOST_TEST(read("games.pgn").starts_with(earlier + "\n[Event"));
}

BOOST_AUTO_TEST_CASE(a_pgn_with_no_name_is_named_by_the_date) {
    BOOST_TEST(run(short_match("-pgnout notation=san nodes=true")).status.is_success());
    const std::string name = std::filesystem::directory_iterator(folder.path())->path().filename();

    BOOST_TEST((name.starts_with("parlour-match_2") && contains(read(name), "[Result")));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
