#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/link/patience.hpp"
#include "tests/match/harness.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::test {
namespace {

/// The default folder has the Oware tables of up to seven seeds, and each game starts with eight.
struct WithTables : Workplace {
    WithTables() {
        must(make_folder(folder.path() / "data"));
        copy(data_path("released/1/tables"), folder.path() / "data/parlour",
             std::filesystem::copy_options::recursive);
        folder.write("end.epd", "0-0-0-1-1-2-1-0-0-0-1-2-20-20-S\n");
    }

    Ending play(std::string_view keys) const {
        return run_in_shell(
            R"(XDG_DATA_HOME=$PWD/data exec "$@")",
            fmt::format(
                "-game oware -rounds 1 -maxmoves 3 -openings file=end.epd -each depth=8 option.Hash=1 "
                "-log file=log engine=true append=false -engine name=A option.Level=1 -engine name=B {}",
                keys));
    }

    bool probes_tables(std::string_view keys) const {
        const Ending ending = play(keys);
        BOOST_TEST(ending.status.is_success(), ending.errors);
        return occurrences(read("log"), " tbhits ") > occurrences(read("log"), " tbhits 0 ");
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(endgame_tables, WithTables)

BOOST_AUTO_TEST_CASE(a_match_uses_only_the_tables_that_its_command_names) {
    BOOST_TEST(!probes_tables(""));
    BOOST_TEST(probes_tables("option.TablePath=data/parlour"));
    BOOST_TEST(probes_tables("'args=--option TablePath=data/parlour'"));

    run("calibrate -levels 1 -maxtime 0.001 -journal levels.jsonl");
    BOOST_TEST(contains(read("levels.jsonl"), R"("endgame tables of engine 1":"none")"));
}

BOOST_AUTO_TEST_CASE(tables_that_only_a_script_names_are_left_out_with_a_warning) {
    folder.write_script("engine", fmt::format("#!/bin/sh\nexec '{}' --option TablePath=data/parlour\n",
                                              program_path("parlour-engine")));

    BOOST_TEST(!probes_tables("cmd=./engine"));
    BOOST_TEST(contains(play("cmd=./engine").errors, "B plays without the tables in data/parlour"));
}

BOOST_AUTO_TEST_CASE(a_journal_knows_only_the_set_of_its_own_rules) {
    copy(data_path("released/2/tables"), folder.path() / "data/parlour",
         std::filesystem::copy_options::recursive);
    const auto journal_of = [this](std::string_view rules, const std::string& name) {
        run(
            fmt::format("-rounds 1 -maxmoves 2 -each depth=1 option.TablePath=data/parlour -engine name=A "
                        "-engine name=B -variant six {} -journal {}",
                        rules, name));
        return read(name);
    };
    BOOST_TEST(contains(journal_of("", "six.jsonl"), R"("endgame tables of engine 2":"1 table, 3-3 to 3-3)"));
    BOOST_TEST(
        contains(journal_of("-rule flying=yes", "flying.jsonl"), R"("endgame tables of engine 2":"none")"));
}

BOOST_AUTO_TEST_CASE(a_journal_knows_the_set_that_was_there) {
    const std::string line = "dir=data option.TablePath=parlour -journal run.jsonl";
    BOOST_TEST(play(line).status.is_success());
    BOOST_TEST(contains(read("run.jsonl"), R"("endgame tables of engine 2":"8 tables, abapa-0 to abapa-7)"));

    folder.write("data/parlour/oware/awari-0.table", "of another variant");
    BOOST_TEST(play(line).status.is_success());

    remove(folder.path() / "data/parlour/oware/abapa-7.table");
    BOOST_TEST(contains(play(line).errors, "endgame tables of engine 2 '8 tables, abapa-0 to abapa-7"));
    BOOST_TEST(play(line + " -journal fewer.jsonl").status.is_success());
    BOOST_TEST(contains(run("report run.jsonl fewer.jsonl").errors, "endgame tables of engine 2 '7 tables"));
}

BOOST_AUTO_TEST_CASE(a_set_that_changes_during_the_run_stops_it) {
    Running match(
        command("-game oware -rounds 1000000 -maxmoves 4 -each option.Level=1 option.TablePath=data/parlour "
                "-engine name=A -engine name=B -journal run.jsonl"));
    BOOST_REQUIRE(eventually([this] { return contains(read("run.jsonl"), "\"moves\""); }));
    remove(folder.path() / "data/parlour/oware/abapa-7.table");
    const Ending ending = match.wait();

    BOOST_TEST(ending.status.code == 1);
    BOOST_TEST(contains(ending.errors, "the endgame tables in data/parlour changed during the match"),
               ending.errors);
}

BOOST_AUTO_TEST_CASE(a_journal_that_records_no_tables_resumes_with_a_warning) {
    play("-journal new.jsonl");
    std::string journal = read("new.jsonl");
    for (const std::string_view part :
         {R"("noswap":false,"reverse":false,)", R"("endgame tables of engine 1":"none",)",
          R"("endgame tables of engine 2":"none",)"}) {
        journal.erase(journal.find(part), part.size());
    }
    for (const std::string keys : {"", "option.TablePath=data/parlour"}) {
        folder.write("old.jsonl", journal);
        const Ending ending = play(keys + " -rounds 2 -journal old.jsonl");
        BOOST_TEST(ending.status.is_success(), ending.errors);
        BOOST_TEST(contains(ending.errors, "old.jsonl does not record its endgame tables"));
        BOOST_TEST(contains(ending.errors, "Resuming old.jsonl after 2 games"));
    }
    BOOST_TEST(contains(report_of("report old.jsonl new.jsonl")["errors"], "old.jsonl does not record"));
    BOOST_TEST(!contains(report_of("report old.jsonl")["errors"], "Warning"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
