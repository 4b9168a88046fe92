#include <boost/test/unit_test.hpp>

#include "tests/e2e/shell.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/vectors.hpp"

// Users keep what a release wrote, so no file in tests/data/released may ever be changed or removed.
namespace parlour::test {
namespace {

template <int Version>
struct Released {
    Scratch folder;

    Released() {
        std::filesystem::copy(data_path(fmt::format("released/{}", Version)), folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    std::string run(const std::string& command) const { return shell(command, folder.path()); }

    void resumes(const std::string& game, std::string_view with) const {
        const std::string said = run(R"(printf 'history\nlevel\n' | XDG_STATE_HOME=$PWD/state parlour )" +
                                     game + " --resume --quiet");
        BOOST_TEST(said.find(with) != std::string::npos, said);
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(released_files, Released<1>)

BOOST_AUTO_TEST_CASE(records_open_to_their_ends) {
    BOOST_TEST(run("cd records; parlour check merrills.pgn oware.ogn dominoes.pgn") ==
               "merrills\t49\tW.W......W..WWWWW....BWB b 0 0 0 49\tp1win\tfew;"
               "oware\t195\t1-0-0-0-0-0-0-0-0-1-1-0-26-19-N\tp1win\ttarget;"
               "dominoes\t36\tnone\tp2win\ttarget;0");
    BOOST_TEST(run("parlour check records/match.pgn | cut -f2") == "31;178;71;46;71;58;0");
}

BOOST_AUTO_TEST_CASE(autosaves_resume_with_their_moves_seats_and_levels) {
    resumes("merrills", "1. d2 f6  2. d6 b6  3. b4 d7;White> level;The bot plays at level 2.");
    resumes("oware", "1. A a  2. F a  3. D a  4. F;North> level;The bot plays at level 4.");
    resumes("dominoes", "scored 15. Seat 4 played 6-2 on U.;Seat 1> level;The bots play at level 3.");
}

BOOST_AUTO_TEST_CASE(a_journal_gives_its_games_and_its_score) {
    BOOST_TEST(run("parlour-match report match.jsonl -pgnout again.pgn -csv score.csv >/dev/null;"
                   "tail -1 score.csv | cut -d, -f1-5") == R"("L2","L1",6,0,0;0)");
    BOOST_TEST(run("parlour check again.pgn") == run("parlour check records/match.pgn"));
}

BOOST_AUTO_TEST_CASE(tables_hold_the_right_values) {
    const std::string verified =
        run(fmt::format("parlour-solve verify --dir tables --samples {}", sample_size(1000)));
    BOOST_TEST(verified.starts_with(
                   fmt::format("merrills/3-3: {} of 210140 slots agree", is_sanitized ? 50 : 210140)),
               verified);
    BOOST_TEST(verified.ends_with("oware/abapa-7: 31824 of 31824 slots agree with their moves;0"), verified);
    folder.write("questions",
                 "position fen WWWBB..B................ w 0 0 0 60\nquery table\n"
                 "setoption name Game value oware\n"
                 "position fen 0-0-0-0-1-0-0-0-1-2-0-1-21-22-S\nquery table\n");
    BOOST_TEST(run("parlour-engine --option TablePath=tables <questions") == "response win 15;response -2;0");
}

BOOST_AUTO_TEST_SUITE_END()

// tests/solve reads the table.
BOOST_FIXTURE_TEST_SUITE(released_files_with_new_rules, Released<2>)

BOOST_AUTO_TEST_CASE(records_open_to_their_ends) {
    BOOST_TEST(run("cd records; parlour check merrills.pgn oware.ogn dominoes.pgn") ==
               "merrills\t21\tW..BW.W....B.WWW b 0 0 0 21\tp1win\tfew;"
               "oware\t4\t0-0-6-6-6-5-0-6-5-5-5-4-0-0-S\tnone\tnone;"
               "dominoes\t69\tnone\tp1win\ttarget;0");
    BOOST_TEST(run("parlour check records/match.pgn | cut -f2") == "46;40;41;55;0");
}

BOOST_AUTO_TEST_CASE(autosaves_resume_under_their_rules) {
    resumes("merrills", "1. d2 a4  2. d2-d3 a7;White> level;The bot plays at level 2.");
    resumes("dominoes", "You led 6-6 (the highest double).");
}

BOOST_AUTO_TEST_CASE(a_journal_gives_its_games_and_replaces_its_report) {
    BOOST_TEST(run("parlour-match report match.jsonl -pgnout again.pgn -json report.json >/dev/null;"
                   "grep -c double_mill=2 report.json") == "1;0");
    BOOST_TEST(run("parlour check again.pgn") == run("parlour check records/match.pgn"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
