#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/match/harness.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::test {
namespace {

std::string tuning_with(std::string_view flags) {
    return fmt::format(
        "tune -game oware -engine option.Level=1 option.Weights=row=3 "
        "-param name=Weights.store start=0 min=-100 max=100 rate=0.2 -batch 4 {}",
        flags);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(tuning, Workplace)

BOOST_AUTO_TEST_CASE(it_learns_that_seeds_in_the_store_are_good, *Lengthy()) {
    const Ending ending = run(tuning_with("-rounds 40 -html chart.html"));
    BOOST_TEST(ending.status.code == 0, ending.errors);
    constexpr std::string_view keys = "option.Weights=row=3,store=";
    BOOST_TEST_REQUIRE(contains(ending.output, keys), ending.output);
    BOOST_TEST(std::stoi(ending.output.substr(ending.output.find(keys) + keys.size())) > 10);
    BOOST_TEST((contains(read("chart.html"), "<h2>Weights.store</h2>") &&
                contains(read("chart.html"), "<polyline")));
}

BOOST_AUTO_TEST_CASE(a_run_that_was_cut_ends_as_a_whole_one_does_on_any_number_of_threads) {
    const std::string whole = run(tuning_with("-rounds 8 -concurrency 3 -journal whole")).output;
    BOOST_TEST(contains(whole, "tuned for 8 of 8 rounds"), whole);
    const std::string journal = read("whole");
    folder.write("cut", journal.substr(0, journal.find(R"({"round":6)") + 5));
    const Ending resumed = run(tuning_with("-rounds 8 -concurrency 1 -journal cut"));
    BOOST_TEST(contains(resumed.errors, "Resuming cut after"));
    BOOST_TEST(resumed.output == whole);
    BOOST_TEST(occurrences(read("cut"), R"({"round")") == 8);

    BOOST_TEST(
        contains(run(tuning_with("-rounds 9 -journal whole")).errors, "rounds '8 in batches of 4', not '9"));
    BOOST_TEST(contains(run("-engine option.Level=1 -engine option.Level=2 -journal whole").errors,
                        "not the journal of a match"));
    BOOST_TEST(read("whole") == journal);
}

BOOST_AUTO_TEST_CASE(each_round_gives_the_two_engines_opposite_values) {
    const Ending ending =
        run("tune -engine MOCK nodes=1 -param name=Hash start=50 min=1 max=99 step=10 -rounds 1 -maxmoves 2 "
            "-log file=log engine=true");
    BOOST_TEST(ending.status.code == 0, ending.errors);
    BOOST_TEST((contains(read("log"), "Hash value 40\n") && contains(read("log"), "Hash value 60\n")),
               read("log"));
}

BOOST_AUTO_TEST_CASE(what_cannot_be_tuned_is_refused_before_any_game) {
    for (const auto& [flags, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"-param name=Weights.row start=9 min=0 max=5", "start= between them"},
             {"-param name=Weights.row start=0.5 min=0 max=5", "unless it has real=on"},
             {"-param name=Weights.row min=0 max=5", "start="},
             {"-param name=Level start=2 min=1 max=5", "'Level' is tuned"},
             {"-param name=Variety start=2 min=1 max=500", "from 0 to 100"},
             {"-param name=Weights.king start=2 min=1 max=5", "is not a weight"},
             {"-param name=Weights.search.reduction start=2 min=1 max=5", "only full strength does"},
             {"-engine name=B", "one -engine against itself"},
             {"-pgnout games.pgn", "-pgnout does not apply to tune"},
             {"-sprt elo0=0 elo1=5", "does not apply to tune"}}) {
        const Ending ending = run(tuning_with(flags + " -journal unused"));
        BOOST_TEST((ending.status.code != 0 && contains(ending.errors, cause)),
                   flags << ": " << ending.errors);
        BOOST_TEST(read("unused").empty());
    }
    BOOST_TEST(contains(run("tune -engine MOCK nodes=1 -param name=Aggression start=2 min=1 max=5").errors,
                        "no option 'Aggression'"));
}

BOOST_AUTO_TEST_CASE(a_match_knows_a_network_by_its_bytes_and_refuses_one_that_would_not_be_used) {
    const std::string match =
        "-rounds 1 -maxmoves 3 -journal run -engine name=A option.Level=1 -engine name=B "
        "option.EvalFile=net ";
    folder.write("net", must(read_file(data_path("../../src/players/merrills/networks/six.bin"))));
    BOOST_TEST(contains(run(match + "option.Level=2 -variant six").errors, "B would not use its EvalFile"));
    BOOST_TEST(run(match + "nodes=10 -variant six").status.code == 0);
    std::string changed = read("net");
    changed[changed.find("flying=yes")] = 'F';
    folder.write("net", changed);
    BOOST_TEST(
        contains(run(match + "nodes=10 -variant six").errors, "another match, with EvalFile of engine 2"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
