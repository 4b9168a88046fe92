// Commands in the forms that fastchess, cutechess-cli, fishtest and OpenBench give them.

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/match/harness.hpp"
#include "tests/support/records.hpp"

namespace parlour::test {
namespace {

struct WithBook : Workplace {
    WithBook() {
        folder.write("book.epd", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\n0-0-0-2-1-2-1-0-0-0-2-3-20-17-N\n");
        std::filesystem::create_directory(folder.path() / "Engines");
        std::filesystem::create_symlink(program_path("parlour-engine"), folder.path() / "Engines/dev");
    }
};

/// With every digit before an `s` made 0, since times vary.
std::string without_times(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    for (std::size_t end = text.find('s'); end != std::string::npos; end = text.find('s', end + 1)) {
        const std::size_t start = text.find_last_not_of("0123456789.", end - 1) + 1;
        if (end > start) {
            text.replace(start, end - start, "T");
            end = start + 1;
        }
    }
    return text;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(other_tools, WithBook)

BOOST_AUTO_TEST_CASE(a_fishtest_command_runs_with_one_warning) {
    auto report = report_of(
        "-game oware -testEnv -recover -repeat -games 2 -rounds 2 -ratinginterval 1 -scoreinterval 1 "
        "-autosaveinterval 0 -report penta=true -pgnout file=task.pgn append=false -crc32 pgn=true "
        "-site https://example.org/view/1 -event 'Batch 3: new vs base' -srand 18446744073709551615 "
        "-resign movecount=3 score=600 -draw movenumber=34 movecount=8 score=20 -variant standard "
        "-concurrency 2 "
        "-openings file=book.epd format=epd order=random plies=16 start=901 -check-mate-pvs "
        "-engine name=New tc=600.000+0.100 cmd=Engines/dev dir=. option.Hash=1 option.Level=2 "
        "-engine name=Base tc=40/600.000 cmd=Engines/dev dir=. option.Hash=1 option.Level=1 "
        "-each proto=uci timemargin=10000 option.Threads=1");
    const records::Tags tags = must(records::load_records(folder.path() / "task.pgn"))[0].details.tags;

    BOOST_TEST(report["/games"] == "4");
    BOOST_TEST(report["/rules/variant"] == "abapa");
    BOOST_TEST(occurrences(report["errors"], "Warning") == 1, report["errors"]);
    BOOST_TEST(contains(report["errors"],
                        ": -testEnv, -scoreinterval, -autosaveinterval, -crc32, -check-mate-pvs.\n"));
    BOOST_TEST(tags.find("Event").value() == "Batch 3: new vs base");
    BOOST_TEST(tags.find("Site").value() == "https://example.org/view/1");
    BOOST_TEST(tags.find("WhiteTimeControl").value() == "600+0.1");
    BOOST_TEST(tags.find("BlackTimeControl").value() == "40/600");
}

BOOST_AUTO_TEST_CASE(an_openbench_command_runs) {
    auto report = report_of(
        "-game oware -recover -variant standard -testEnv -concurrency 1 -rounds 2 -games 1 "
        "-resign movecount=3 score=400 -draw movenumber=40 movecount=8 score=10 "
        "-engine dir=Engines/ cmd=./dev proto=uci tc=inf nodes=500 option.Threads=1 option.Hash=1 name=P-dev "
        "-engine dir=Engines/ cmd=./dev proto=uci tc=inf depth=2 option.Threads=1 option.Hash=1 name=P-base "
        "-openings file=book.epd format=epd order=random start=1 -srand 5 "
        "-pgnout file=run.pgn seldepth=true nodes=true 'match_line=^info string note .*'");

    BOOST_TEST(report["/games"] == "2");
    BOOST_TEST(contains(report["errors"], "-testEnv, -pgnout match_line="));
    BOOST_TEST(contains(read("run.pgn"), "sd="));
    BOOST_TEST(occurrences(read("run.pgn"), "[TimeControl \"-\"]") == 2);
}

BOOST_AUTO_TEST_CASE(a_cutechess_command_runs) {
    auto report = report_of(
        R"(-engine name=A MOCK restart=on 'initstr=debug on\nisready' trust -engine name=B MOCK restart=auto )"
        "stderr=b.txt -each proto=uci tc=40/10:30+1 debug -games 4 -rounds 1 -repeat -maxmoves 4 -wait 1 "
        "-openings plies=2 policy=encounter -pgnout out.pgn min fi -epdout out.epd -outcomeinterval 5 "
        "-resultformat wide -bookmode disk -tournament round-robin -debug");
    const auto games = must(records::load_records(folder.path() / "out.pgn"));

    BOOST_TEST(games.size() == 4U);
    BOOST_TEST(!contains(read("out.pgn"), "{"));
    BOOST_TEST(split(read("out.epd"), '\n').at(3) == games[3].game->position().value());
    BOOST_TEST(occurrences(report["errors"], "A < debug on?isready\n") == 4);
    BOOST_TEST(occurrences(report["errors"], "B < uci\n") == 1);
    BOOST_TEST(occurrences(report["errors"], "Warning") == 1);
}

BOOST_AUTO_TEST_CASE(words_that_would_change_the_games_are_refused_together) {
    const Ending ending =
        run("-engine conf=One -engine MOCK proto=xboard ponder -engine MOCK -each book=book.bin -tb /syzygy "
            "-tbpieces 5 -variant fischerandom -tournament knockout -repeat 4 -openings policy=default "
            "-sprt elo0=0 elo1=2 model=bayesian -config file=config.json -testEnv");

    BOOST_TEST(ending.status.code == 2);
    BOOST_TEST(
        contains(
            ending.errors,
            "here: -engine conf=One, -engine proto=xboard, -engine ponder, -each book=book.bin, -tb, "
            "-tbpieces, -variant fischerandom, -tournament knockout, -repeat 4, -openings policy=default, "
            "-sprt model=bayesian, -config file=config.json\n"),
        ending.errors);
}

BOOST_AUTO_TEST_CASE(the_pgn_has_each_moves_search) {
    const std::string line =
        "-each MOCK arg=verbose tc=600s+1s -engine name=A -engine name=B -rounds 1 -games 1 -maxmoves 3 ";
    report_of(line +
              "-journal run.jsonl -pgnout notation=san file=all.pgn nodes=true seldepth=true nps=true "
              "hashfull=true tbhits=true pv=true timeleft=true latency=true");
    report_of("report run.jsonl -pgnout file=nodes.pgn nodes=true");
    report_of("report run.jsonl -pgnout plain.pgn");
    report_of(line + "-pgnout file=short.pgn notation=san");
    const records::Record game = std::move(must(records::load_records(folder.path() / "all.pgn")).at(0));
    const std::string last = game.game->moves().back();

    BOOST_TEST(
        contains(without_times(read("all.pgn")),
                 fmt::format(R"({0} {{+0.31/12 Ts, tl=Ts, latency=Ts, n=4096, sd=20, nps=7, hashfull=8, )"
                             R"(tbhits=9, pv="{0}"}})",
                             last)),
        read("all.pgn"));
    BOOST_TEST(occurrences(read("all.pgn"), "{book}") == 4);
    BOOST_TEST(occurrences(without_times(read("nodes.pgn")), "{+0.31/12 Ts, n=4096}") == 2);
    BOOST_TEST(occurrences(without_times(read("short.pgn")), "{+0.31/12 Ts}") == 2);
    BOOST_TEST(!contains(read("plain.pgn"), "{"));
    BOOST_TEST(game.details.tags.find("TimeControl").value() == "600+1");
    BOOST_TEST(game.details.tags.find("Date").value().starts_with("2"));
}

BOOST_AUTO_TEST_CASE(comments_follow_their_plays_in_dominoes) {
    report_of(
        "-game dominoes -variant draw -target 30 -rounds 1 -each MOCK arg=verbose legal=on -engine name=A "
        "-engine name=B "
        "-pgnout file=games.pgn notation=san -log file=log engine=true");

    BOOST_TEST(occurrences(read("games.pgn"), "{+0.31/12") == occurrences(read("log"), "< go"));
    BOOST_TEST(must(records::load_records(folder.path() / "games.pgn")).size() == 2U);
}

BOOST_AUTO_TEST_CASE(whitepov_turns_the_second_seats_scores_round) {
    auto report =
        report_of("-engine MOCK arg=despairs whitepov -engine MOCK -rounds 1 -maxmoves 6 -resign score=500");

    BOOST_TEST(report["/pairings/0/losses"] == "1");
    BOOST_TEST(report["/pairings/0/draws"] == "1");
}

BOOST_AUTO_TEST_CASE(compliance_is_check) {
    BOOST_TEST(run("--compliance " PARLOUR_MOCK_ENGINE " never-starts").status.code == 1);
    BOOST_TEST(contains(run("--compliance " PARLOUR_MOCK_ENGINE).output, "The engine can play a match"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
