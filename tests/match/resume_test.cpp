#include <csignal>
#include <list>
#include <set>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tests/link/patience.hpp"
#include "tests/match/harness.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::test {
namespace {

/// Six games a round.
std::string three_engines(int rounds) {
    return fmt::format(
        "-game oware -engine name=A option.Level=2 -engine name=B option.Level=1 -engine name=C "
        "option.Skill=100 "
        "-srand 7 -maxmoves 15 -resign score=300 -rounds {} ",
        rounds);
}

std::set<std::string> first_lines_of_moves(const std::string& pgn) {
    std::set<std::string> starts;
    for (const std::string_view line : split(pgn, '\n')) {
        if (line.starts_with("1. ")) {
            starts.emplace(line.substr(0, line.find(" 3. ")));
        }
    }
    return starts;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(resuming, Workplace)

BOOST_AUTO_TEST_CASE(ten_kills_and_torn_lines_change_no_game, *Lengthy()) {
    auto unbroken = report_of(three_engines(60) + "-pgnout unbroken.pgn");
    const std::string line = three_engines(60) + "-journal run.jsonl -pgnout resumed.pgn -concurrency 2";
    Random random(1);
    for (int kills = 0; kills < 10; ++kills) {
        const std::size_t size = read("run.jsonl").size() + 200 + random.below(2000);
        Running match(command(line));
        BOOST_REQUIRE(eventually(
            [&] { return read("run.jsonl").size() > size || contains(read("run.jsonl"), "\"round\":60"); }));
        kill(match.pid(), SIGKILL);
        match.wait();
        std::filesystem::resize_file(folder.path() / "run.jsonl",
                                     read("run.jsonl").size() - 1 - random.below(80));
    }
    auto resumed = report_of(line);

    BOOST_TEST(contains(resumed["errors"], "Resuming run.jsonl"));
    BOOST_TEST(resumed["output"] == unbroken["output"]);
    BOOST_TEST((read("resumed.pgn") == read("unbroken.pgn")));
    BOOST_TEST(resumed["/games"] == "360");
    BOOST_TEST(occurrences(read("resumed.pgn"), "[Result") == 360);
    BOOST_TEST(occurrences(read("run.jsonl"), "\"moves\"") == 360);
}

BOOST_AUTO_TEST_CASE(the_pgn_and_the_summary_agree_when_stopped_and_when_resumed) {
    const std::string line = three_engines(100'000) + "-journal run.jsonl -pgnout games.pgn -concurrency 2";
    for (const int games : {10, 40}) {
        Running match(command(line));
        BOOST_REQUIRE(eventually([&] { return occurrences(read("run.jsonl"), "\"moves\"") >= games; }));
        kill(match.pid(), SIGINT);
        const Ending ending = match.wait();

        const int kept = occurrences(read("run.jsonl"), "\"moves\"");
        BOOST_TEST(contains(ending.output, fmt::format(": {} games", kept)));
        BOOST_TEST(occurrences(read("games.pgn"), "[Result") == kept);
    }
}

BOOST_AUTO_TEST_CASE(rounds_may_grow_and_shrink) {
    report_of(three_engines(8) + "-pgnout eight.pgn");
    for (const int rounds : {3, 12, 8}) {
        BOOST_TEST(report_of(three_engines(rounds) + "-journal run.jsonl -pgnout games.pgn")["/games"] ==
                   std::to_string(6 * rounds));
    }
    BOOST_TEST((read("games.pgn") == read("eight.pgn")));
}

BOOST_AUTO_TEST_CASE(shards_merge_to_the_same_games_and_share_no_opening) {
    auto whole = report_of(three_engines(10) + "-pgnout whole.pgn");
    std::list<Running> shards;
    for (int shard = 1; shard <= 4; ++shard) {
        shards.emplace_back(command(three_engines(10) +
                                    fmt::format("-shard {0}/4 -journal {0}.jsonl -pgnout {0}.pgn", shard)));
    }
    std::size_t openings = 0;
    for (int shard = 1; Running & running : shards) {
        BOOST_TEST(running.wait().status.is_success());
        openings += first_lines_of_moves(read(fmt::format("{}.pgn", shard++))).size();
    }

    BOOST_TEST(report_of("report 3.jsonl 1.jsonl 4.jsonl 2.jsonl -pgnout merged.pgn")["output"] ==
               whole["output"]);
    BOOST_TEST((read("merged.pgn") == read("whole.pgn")));
    BOOST_TEST(openings == 10U);
    BOOST_TEST(first_lines_of_moves(read("merged.pgn")).size() == 10U);

    auto faulty = report_of("report 1.jsonl 4.jsonl 4.jsonl");
    BOOST_TEST(faulty["/warnings/0"] == "Rounds missing, wholly or in part: 2-3, 6-7, 10.");
    BOOST_TEST(faulty["/warnings/1"] == "Rounds doubled, and counted once: 4, 8.");
    BOOST_TEST(faulty["/games"] == "30");
}

BOOST_AUTO_TEST_CASE(a_journal_of_another_match_is_refused_and_left_alone) {
    const std::string script = "exec " PARLOUR_MOCK_ENGINE "\n";
    folder.write("bot.sh", script);
    const std::string line =
        "-rounds 1 -journal run.jsonl -pgnout games.pgn -engine cmd=sh arg=bot.sh -engine MOCK ";
    report_of(line);
    const std::string kept = read("run.jsonl") + read("games.pgn");
    const auto expect_refusal = [&](const std::string& change, std::string_view cause) {
        const Ending ending = run(line + change);
        BOOST_TEST(ending.status.code == 1);
        BOOST_TEST(contains(ending.errors, cause), ending.errors);
        BOOST_TEST(read("run.jsonl") + read("games.pgn") == kept);
    };

    expect_refusal("-srand 2", "seed '1', not '2'");
    expect_refusal("-variant no_flying", "rules");
    expect_refusal("nodes=5", "limits of engine 2");
    expect_refusal("option.Hash=2", "settings of engine 2");
    expect_refusal("-engine MOCK", "engine count");
    expect_refusal("-openings plies=6", "openings");
    expect_refusal("-maxmoves 50", "adjudication");
    folder.write("bot.sh", "# Improved.\n" + script);
    expect_refusal("", "binary of engine 1");
}

BOOST_AUTO_TEST_CASE(a_file_that_is_not_a_sound_journal_is_never_cut) {
    report_of(three_engines(1) + "-journal run.jsonl");
    std::string damaged = read("run.jsonl");
    damaged.replace(damaged.find("\"places\":[") + 10, 1, "9");
    std::string old_mac = read("run.jsonl");
    std::ranges::replace(old_mac, '\n', '\r');
    const auto with = [sound = read("run.jsonl")](std::string_view part, std::string_view other) {
        return std::string(sound).replace(sound.find(part), part.size(), other);
    };
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {"my notes", "not a journal"},
             {old_mac, "not a journal"},
             {damaged, "line 3"},
             {with(R"("version":1)", R"("version":3)"), "later version"},
             {with(R"("moves")", R"("mves")"), R"("moves" is missing)"},
             {with(R"("round":1)", R"("round":1.5)"), R"("round" has a value of the wrong)"},
             {with(R"("round":1)", R"("round":4294967297)"), R"("round" has a value of the wrong)"},
             {with(R"("places":[)", R"("places":[1e300,)"), R"("places" has a value of the wrong)"}}) {
        folder.write("run.jsonl", text);
        const Ending ending = run(three_engines(1) + "-journal run.jsonl");
        BOOST_TEST(contains(ending.errors, cause), ending.errors);
        BOOST_TEST(read("run.jsonl") == text);
    }
    folder.write("run.jsonl", with(R"("round":1)", R"("round":1.0)"));
    BOOST_TEST(report_of("report run.jsonl")["/games"] == "6");
    folder.write("run.jsonl", damaged.substr(0, 40));
    BOOST_TEST(report_of(three_engines(1) + "-journal run.jsonl")["/games"] == "6");
}

BOOST_AUTO_TEST_CASE(a_damaged_journal_leaves_the_pgn_whole) {
    const std::string line = three_engines(2) + "-journal run.jsonl -pgnout games.pgn";
    report_of(line);
    const std::string pgn = read("games.pgn");
    std::string journal = read("run.jsonl");
    folder.write("run.jsonl", journal.insert(journal.find("{\"round\":2"), "?"));

    BOOST_TEST(contains(run(line).errors, "line 9, is damaged"));
    BOOST_TEST(read("games.pgn") == pgn);
}

BOOST_AUTO_TEST_CASE(two_runs_cannot_share_a_journal) {
    const std::string line = "-engine MOCK arg=hangs -engine MOCK -journal run.jsonl";
    const Running first(command(line));
    BOOST_REQUIRE(eventually([this] { return !read("run.jsonl").empty(); }));

    BOOST_TEST(contains(run(line).errors, "in use by another run"));
}

BOOST_AUTO_TEST_CASE(a_full_disk_stops_the_run_and_keeps_its_games) {
    const Ending ending =
        run_in_shell(R"(ulimit -f 16; exec "$@")", three_engines(20) + "-journal run.jsonl");
    const int kept = occurrences(read("run.jsonl"), "\"moves\"");

    BOOST_TEST(ending.status.code == 1);
    BOOST_TEST(contains(ending.errors, "cannot write the journal run.jsonl: File too large"));
    BOOST_TEST(kept > 10);
    BOOST_TEST(contains(ending.output, fmt::format(": {} games", kept)));

    const Ending full = run(three_engines(20) + "-journal run.jsonl -pgnout /dev/full");
    BOOST_TEST(contains(full.errors, "cannot write the PGN /dev/full: No space left on device"));
    BOOST_TEST(report_of(three_engines(20) + "-journal run.jsonl")["output"] ==
               report_of(three_engines(20))["output"]);
}

// A sanitizer reserves terabytes of address space.
BOOST_AUTO_TEST_CASE(running_out_of_memory_stops_the_run_and_keeps_its_games,
                     *boost::unit_test::enable_if<!is_sanitized>()) {
    const std::string match = "-engine MOCK -engine MOCK -maxmoves 5 -concurrency 3 -rounds 9 ";
    const std::string line = match + "-journal run.jsonl -pgnout games.pgn ";
    const auto run_within = [this](int kilobytes, const std::string& flags) {
        return run_in_shell(fmt::format(R"(ulimit -s 256; ulimit -v {}; exec "$@")", kilobytes), flags);
    };
    report_of(line + "-rounds 3");
    int kilobytes = 2048;
    while (!run_within(kilobytes, "-version").status.is_success()) {
        kilobytes += 256;
    }
    // As the limit rises, the failure moves from the start of the run into the threads that play.
    int failures = 0;
    for (Ending ending; !(ending = run_within(kilobytes += 64, line)).status.is_success(); ++failures) {
        BOOST_TEST_REQUIRE((ending.status.signal == 0 && ending.status.code == 1), ending.errors);
        BOOST_TEST(contains(ending.errors, " memory"), ending.errors);
    }
    BOOST_TEST(failures > 0);
    BOOST_TEST(report_of("report run.jsonl")["output"] == report_of(match + "-pgnout whole.pgn")["output"]);
    BOOST_TEST((read("games.pgn") == read("whole.pgn")));
}

BOOST_AUTO_TEST_CASE(the_pgn_of_another_run_is_moved_aside) {
    folder.write("games.pgn", "last night's games");
    report_of(three_engines(1) + "-pgnout games.pgn");

    BOOST_TEST(read("games.pgn.old") == "last night's games");

    report_of(three_engines(1) + "-journal file=run.jsonl -pgnout own.pgn");
    report_of(three_engines(2) + "-journal run.jsonl -pgnout own.pgn");
    BOOST_TEST(read("own.pgn.old") == "");
    for (const std::string& line :
         {three_engines(2) + "-journal run.jsonl", std::string("report run.jsonl")}) {
        folder.write("games.pgn", line);
        report_of(line + " -pgnout games.pgn");
    }
    BOOST_TEST(read("games.pgn.old") == "last night's games");
    BOOST_TEST(read("games.pgn.old.2") == three_engines(2) + "-journal run.jsonl");
    BOOST_TEST(read("games.pgn.old.3") == "report run.jsonl");
}

BOOST_AUTO_TEST_CASE(a_resumed_run_removes_its_old_pgn_only_if_nothing_is_lost) {
    const std::string line = three_engines(2) + "-journal run.jsonl -pgnout games.pgn";
    report_of(line);
    const std::string whole = read("games.pgn");
    const std::size_t second = whole.find("[Event", 1);
    const std::string with_gap = whole.substr(0, second) + whole.substr(whole.find("[Event", second + 1));
    for (const std::string& part : {whole, with_gap, whole.substr(0, second + 30)}) {
        folder.write("games.pgn", part);
        BOOST_TEST(!contains(report_of(line)["errors"], "is kept as"));
        BOOST_TEST((read("games.pgn") == whole && !exists(folder.path() / "games.pgn.old")));
    }
    for (const std::string& more :
         {whole + "1. A a *\n", whole + whole, std::string(whole).insert(second, "{Mine}")}) {
        folder.write("games.pgn", more);
        BOOST_TEST(contains(report_of(line)["errors"], "The earlier games.pgn is kept as"));
        BOOST_TEST((read("games.pgn") == whole && read("games.pgn.old") == more));
        remove(folder.path() / "games.pgn.old");
    }
}

BOOST_AUTO_TEST_CASE(no_output_spoils_a_journal) {
    report_of(three_engines(1) + "-journal 1.jsonl");
    const std::string journal = read("1.jsonl");
    folder.write("2.jsonl", journal);
    for (const std::string& line : std::initializer_list<std::string>{
             "report -json 1.jsonl 2.jsonl", "report -csv 1.jsonl 2.jsonl",
             three_engines(1) + "-html 1.jsonl", three_engines(1) + "-pgnout 1.jsonl",
             three_engines(1) + "-log 1.jsonl"}) {
        const Ending ending = run(line);
        BOOST_TEST((ending.status.code == 2 && contains(ending.errors, "1.jsonl is a journal")), line);
        BOOST_TEST(read("1.jsonl") == journal);
    }
}

BOOST_AUTO_TEST_CASE(a_header_that_belies_its_conditions_is_refused) {
    report_of(three_engines(1) + "-journal run.jsonl");
    std::string edited = read("run.jsonl");
    constexpr std::string_view engines = R"("engines":[)";
    folder.write("edited.jsonl", edited.insert(edited.find(engines) + engines.size(), R"({"name":"D"},)"));
    for (const std::string& line :
         {std::string("report run.jsonl edited.jsonl"), three_engines(1) + "-journal edited.jsonl"}) {
        BOOST_TEST(contains(run(line).errors, "with other rules, engines or lineups"), line);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
