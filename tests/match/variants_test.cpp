#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "tests/match/harness.hpp"
#include "tests/support/records.hpp"
#include "tests/support/results.hpp"

namespace parlour::test {
namespace {

std::string levels_under(const std::string& flags) {
    return "-engine name=A option.Level=2 -engine name=B option.Level=1 -rounds 1 " + flags;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(variants_in_matches, Workplace)

BOOST_DATA_TEST_CASE(new_rules_are_played_reported_and_taken_as_openings,
                     (std::vector<std::string>{
                         "-variant lasker", "-variant morabaraba -rule double_mill=2", "-variant six",
                         "-game oware -rule grand_slam=captures",
                         "-game dominoes -variant partnership -target 40",
                         "-game dominoes -variant fives_and_threes -rule tiles=9,target=21"}),
                     rules) {
    auto report = report_of(levels_under(rules + " -journal run.jsonl -pgnout games.pgn"));
    BOOST_TEST(!contains(report["output"], "Forfeits"), report["errors"]);
    BOOST_TEST(report["/version"] == "2");
    for (const records::Record& record : must(records::load_records(folder.path() / "games.pgn"))) {
        BOOST_TEST(record.game->outcome().has_value());
    }

    BOOST_TEST(report_of("report run.jsonl -pgnout again.pgn")["output"] == report["output"]);
    BOOST_TEST(read("again.pgn") == read("games.pgn"));
    BOOST_TEST(report_of(levels_under(rules + " -maxmoves 4 -openings file=games.pgn plies=3"))["/games"] ==
               "2");
}

BOOST_AUTO_TEST_CASE(house_rules_reach_the_engines_and_bind_the_journal) {
    const std::string match = levels_under("-maxmoves 3 -journal run.jsonl -log file=log engine=true");
    auto report = report_of(match + " -rule from_mills=always");

    BOOST_TEST(report["/rules/rules"] == "from_mills=always");
    BOOST_TEST(report["output"].starts_with("merrills, standard with from_mills=always: 2 games"));
    BOOST_TEST(contains(read("log"), "A < setoption name Rules value from_mills=always"));
    BOOST_TEST(
        contains(run(match + " -rule from_mills=never").errors, "journal of another match, with rules"));
    BOOST_TEST(contains(run(match + " -rule from_mills=always -rounds 2").errors, "after 2 games"));
}

BOOST_AUTO_TEST_CASE(the_usual_rules_need_no_option_unless_an_engine_has_its_own) {
    auto report =
        report_of(levels_under("-maxmoves 3 -log file=log engine=true -engine name=C option.Level=1 "
                               "'args=--option Rules=flying=no'"));

    BOOST_TEST(report["/version"] == "1");
    BOOST_TEST(!report.contains("/rules/rules"));
    BOOST_TEST(!contains(read("log"), "A < setoption name Rules"));
    BOOST_TEST(contains(read("log"), "C < setoption name Rules value <empty>\n"));
}

BOOST_AUTO_TEST_CASE(an_engine_that_cannot_be_told_the_rules_is_refused) {
    const auto errors_of = [this](const std::string& flags) {
        return run("-maxmoves 2 -rounds 1 -engine option.Level=1 -engine name=M MOCK " + flags).errors;
    };
    BOOST_TEST(contains(errors_of("-variant six"), "engine M does not offer the Variant six"));
    BOOST_TEST(contains(errors_of("arg=two-boards -variant twelve"), "does not offer the Variant twelve"));
    BOOST_TEST(contains(errors_of("-rule double_mill=2"), "engine M has no Rules option"));
    BOOST_TEST(!contains(errors_of("arg=two-boards -variant lasker"), "engine M"));
    BOOST_TEST(!contains(errors_of("legal=on -variant six -rule double_mill=2"), "engine M"));
}

BOOST_AUTO_TEST_CASE(sanmill_is_asked_for_each_of_two_captures) {
    folder.write("opening", "d1 a7 d3 g7 b2 b6 f2 f6\n");
    auto report = report_of(
        "-rule double_mill=2 -each MOCK proto=sanmill st=0.002 timemargin=20000 "
        "'args=sanmill merrills standard double_mill=2' -engine name=S -engine name=T -games 1 -rounds 1 "
        "-maxmoves 6 -openings file=opening -log file=log engine=true");

    BOOST_TEST(!contains(report["output"], "Forfeits"), report["errors"]);
    BOOST_TEST(contains(read("log"), "S < position startpos moves d1 a7 d3 g7 b2 b6 f2 f6 d2 xa7\n"));
    BOOST_TEST(contains(read("log"), "T < position startpos moves d1 a7 d3 g7 b2 b6 f2 f6 d2 xa7 xg7\n"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
