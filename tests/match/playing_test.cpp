
#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "players/registry.hpp"
#include "system/process.hpp"
#include "tests/match/harness.hpp"
#include "tests/support/records.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::test {
namespace {

constexpr std::string_view two_levels = " -engine name=A option.Level=2 -engine name=B option.Level=1 ";

std::string with_two_levels(std::string_view flags) {
    return std::string(two_levels).append(flags);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(playing, Workplace)

BOOST_DATA_TEST_CASE(every_game_is_played_to_its_end_and_reads_back,
                     (std::vector<std::string>{
                         "-game merrills -variant no_flying", "-game oware -variant awari -repetitions 2",
                         "-game oware -each proto=ugi", "-game dominoes -target 60",
                         "-game dominoes -variant draw -players 3 -reserve 1",
                         "-game dominoes -variant block -players 4", "--game=dominoes --teams --target 60"}),
                     rules) {
    auto report = report_of(with_two_levels(rules + " -rounds 3 -pgnout one.pgn"));
    report_of(with_two_levels(rules + " -rounds 3 -pgnout three.pgn -concurrency 3"));
    const auto games = must(records::load_records(folder.path() / "one.pgn"));

    BOOST_TEST(!contains(report["output"], "Forfeits"));
    BOOST_TEST(games.size() == 6U);
    for (const records::Record& record : games) {
        BOOST_TEST(record.game->outcome().has_value());
    }
    BOOST_TEST(read("one.pgn") == read("three.pgn"));
}

BOOST_AUTO_TEST_CASE(an_engine_may_be_reached_over_tcp) {
    Running daemon({program_path("parlour-engine"), {"--listen", "0"}});
    const std::string address = daemon.next_line().substr(std::string_view("listening on ").size());
    report_of(with_two_levels("-pgnout near.pgn"));
    report_of(with_two_levels("-pgnout far.pgn -concurrency 2 -each tcp=" + address));

    BOOST_TEST(read("far.pgn") == read("near.pgn"));
}

BOOST_AUTO_TEST_CASE(sanmill_is_stopped_and_asked_again_for_a_capture) {
    auto report = report_of(
        "-engine name=S MOCK arg=sanmill proto=sanmill st=0.002 timemargin=20000 -engine MOCK -rounds 1 "
        "-maxmoves 15 -log file=log engine=true");

    BOOST_TEST(!contains(report["output"], "Forfeits"), report["errors"]);
    BOOST_TEST(contains(read("log"), "S < setoption name SkillLevel value 30"));
    BOOST_TEST(contains(read("log"), "S > info depth 9 score cp 0 nodes 1 bestmove x"));
}

BOOST_AUTO_TEST_CASE(aalina_gets_its_side_a_move_time_and_moves_run_together) {
    auto report = report_of(
        "-game oware -engine MOCK 'args=aalina oware' proto=aalina tc=100+1 -engine option.Level=1");

    BOOST_TEST(!contains(report["output"], "Forfeits"), report["errors"]);
    BOOST_TEST(report["/rules/repetitions"] == "2");
}

BOOST_AUTO_TEST_CASE(a_dominoes_seat_is_told_only_its_view) {
    report_of(with_two_levels(
        "-game dominoes -teams -rounds 1 -target 30 -pgnout games.pgn -log file=log engine=true"));
    const std::string log = read("log");
    const auto games = must(records::load_records(folder.path() / "games.pgn"));

    BOOST_TEST(occurrences(log, "A < uci\n") == 2);
    BOOST_TEST(occurrences(log, "< position") == occurrences(log, "< position view"));
    BOOST_TEST(occurrences(log, "< position") == occurrences(log, " variant all_fives"));
    BOOST_TEST(occurrences(log, "< setoption name Seed") == 8);
    BOOST_TEST(!contains(log, games[0].game->setup().seed));
    BOOST_TEST(games[0].details.players == (std::vector<std::string>{"A", "B", "A", "B"}));
}

BOOST_AUTO_TEST_CASE(a_bot_is_sent_only_the_options_that_it_advertises) {
    report_of(
        "-game oware -each tc=100+1 -engine name=Bot MOCK legal=on -engine option.Level=1 -rounds 1 -log "
        "file=log engine=true");

    BOOST_TEST(!contains(read("log"), "Bot < setoption"));
    BOOST_TEST(contains(read("log"), "Bot < go wtime 100000 winc 1000 btime 100000 binc 1000 searchmoves "));
}

BOOST_AUTO_TEST_CASE(openings_may_have_crlf_and_a_byte_order_mark) {
    folder.write("plain.txt", "d2 d6 f4 b4\na1 g7 a7 g1\n");
    folder.write("windows.txt",
                 "\xEF\xBB\xBF"
                 "d2 d6 f4 b4\r\na1 g7 a7 g1\r\n");
    report_of(with_two_levels("-openings file=plain.txt plies=3 start=2 -pgnout plain.pgn"));
    report_of(with_two_levels("-openings file=windows.txt plies=3 start=2 -pgnout windows.pgn"));
    const auto games = must(records::load_records(folder.path() / "windows.pgn"));

    BOOST_TEST(read("windows.pgn") == read("plain.pgn"));
    BOOST_TEST(join(games[1].game->moves()).starts_with("a1 g7 a7"));
    BOOST_TEST(join(games[2].game->moves()).starts_with("d2 d6 f4"));
}

BOOST_AUTO_TEST_CASE(an_opening_may_be_a_position) {
    folder.write("ends.epd", "0-0-0-2-1-2-1-0-0-0-2-3-20-17-N\n");
    auto report = report_of(
        with_two_levels("-game oware -openings file=ends.epd format=epd -rounds 1 -pgnout games.pgn"));

    BOOST_TEST(!contains(report["output"], "Forfeits"));
    BOOST_TEST(occurrences(read("games.pgn"), "[FEN \"0-0-0-2-1-2-1-0-0-0-2-3-20-17-N\"]") == 2);
}

BOOST_AUTO_TEST_CASE(repeated_games_count_once) {
    folder.write("two.txt", "d2 d6\na1 g7\n");
    auto report = report_of("-engine MOCK -engine MOCK -openings file=two.txt -rounds 40 -maxmoves 5");

    BOOST_TEST(report["/pairings/0/draws"] == "4");
    BOOST_TEST(contains(report["/warnings/0"], "76 of the 80 games repeated"));
    BOOST_TEST(std::stod(report["/pairings/0/elo_error"]) > 300);

    auto endless =
        report_of("-engine MOCK -engine MOCK -openings file=two.txt -sprt elo0=0 elo1=5 -maxmoves 3");
    BOOST_TEST(endless["/games"] == "204");
    BOOST_TEST(endless["/sprt/state"] == "undecided");
}

BOOST_AUTO_TEST_CASE(scores_adjudicate) {
    BOOST_TEST(
        report_of(
            "-engine MOCK arg=despairs -engine MOCK -resign movecount=2 score=500")["/pairings/0/losses"] ==
        "4");
    BOOST_TEST(report_of("-engine MOCK -engine MOCK -draw movenumber=4 movecount=2 score=5 -pgnout games.pgn")
                   ["/pairings/0/draws"] == "4");
    BOOST_TEST(must(records::load_records(folder.path() / "games.pgn"))[0].game->moves().size() == 8U);
}

BOOST_AUTO_TEST_CASE(a_bound_is_not_a_score) {
    const std::string rules = " -engine MOCK -rounds 1 -maxmoves 9 -pgnout games.pgn ";
    BOOST_TEST(report_of("-engine MOCK arg=fails-low" + rules + "-resign score=500")["/pairings/0/draws"] ==
               "2");
    report_of("-engine MOCK arg=fails-high" + rules + "-draw movenumber=4 movecount=2 score=5");
    BOOST_TEST(must(records::load_records(folder.path() / "games.pgn"))[0].game->moves().size() == 8U);
}

BOOST_AUTO_TEST_CASE(weights_are_taken_at_a_level) {
    BOOST_TEST(report_of(with_two_levels("option.Weights=man=90 -rounds 1"))["/games"] == "2");
}

BOOST_AUTO_TEST_CASE(an_sprt_stops_at_the_same_round_at_any_concurrency) {
    auto one = report_of(with_two_levels("-sprt elo0=0 elo1=100 -html run.html"));
    auto three = report_of(with_two_levels("-sprt elo0=0 elo1=100 -concurrency 3"));

    BOOST_TEST(one["/sprt/state"] == "H1 accepted");
    BOOST_TEST(one["output"] == three["output"]);
    BOOST_TEST(contains(read("run.html"), "<polyline"));
}

BOOST_AUTO_TEST_CASE(a_name_stays_text_in_every_output) {
    const std::string name = R"(=1+"x" <script>alert('a')</script> \)";
    protocol::Program program =
        command("-pgnout games.pgn -html run.html -csv run.csv -engine MOCK -engine MOCK");
    program.arguments.push_back("name=" + name + "\x1b");
    const Ending ending = Running(program).wait();

    BOOST_TEST(!contains(ending.output, "\x1b"));
    BOOST_TEST(must(records::load_records(folder.path() / "games.pgn"))[0].details.players[1] == name + '?');
    BOOST_TEST(!contains(read("run.html"), "<script"));
    BOOST_TEST(contains(read("run.html"), "=1+&quot;x&quot; &lt;script&gt;alert(&#39;a&#39;)"));
    BOOST_TEST(contains(read("run.csv"), R"("Mock","'=1+""x"" <script>alert('a')</script> \?",)"));
}

BOOST_AUTO_TEST_CASE(a_calibration_that_is_out_of_time_reports_what_it_has) {
    auto report = report_of("calibrate -game merrills -error 1 -maxtime 1 -concurrency 2");

    BOOST_TEST(report["/finished"] == "false");
    BOOST_TEST(contains(report["output"], "Level 5"));
}

BOOST_AUTO_TEST_CASE(calibration_rates_the_levels_above_random_play_and_resumes, *Lengthy()) {
    const std::string line = "calibrate -game oware -levels 1 -error 150 -elo 200,9000 -journal run.jsonl";
    BOOST_TEST(contains(report_of(line + " -error 5 -maxtime 0.001")["/warnings/0"], "stopped"));
    auto report = report_of(line);

    BOOST_TEST(report["/engines/0/name"] == "Level 1");
    BOOST_TEST(report["/engines/4/elo"] == "0.0");
    BOOST_TEST(std::stod(report["/pairings/0/elo_error"]) <= 150);
    BOOST_TEST(std::abs(std::stoi(report["/wanted/0/skill"]) - 75) < 50);
    BOOST_TEST(report["/wanted/1/skill"] == "null");
    BOOST_TEST(report_of("report run.jsonl -elo 200,9000")["output"] == report["output"]);
}

BOOST_AUTO_TEST_CASE(a_higher_uci_elo_wins_in_each_game, *Lengthy()) {
    for (const std::string game : {"merrills", "oware", "dominoes"}) {
        const auto report = report_of("-game " + game +
                                      " -rounds 10 -srand 1 -each option.UCI_LimitStrength=true -engine "
                                      "name=A option.UCI_Elo=900 -engine name=B option.UCI_Elo=200");
        BOOST_TEST(std::stoi(report.at("/pairings/0/wins")) >= 17, game);
    }
}

BOOST_AUTO_TEST_CASE(a_journal_keeps_each_search_for_the_reports) {
    report_of(
        "-game oware -rounds 1 -engine option.Level=1 -engine option.Level=3 -journal run.jsonl -jsonl "
        "live.jsonl");
    report_of("report run.jsonl -jsonl later.jsonl -pgnout file=later.pgn nodes=true");
    BOOST_TEST(read("live.jsonl") == read("later.jsonl"));
    const std::string lines = read("later.jsonl");
    const auto game = nlohmann::json::parse(lines.substr(0, lines.find('\n')));
    const nlohmann::json& searched = game["moves"][5];
    BOOST_TEST((game["moves"][3]["opening"] == true && searched["seat"] == 2 && searched["depth"] == 5 &&
                searched["milliseconds"] >= 0));
    BOOST_TEST((game["result"] == "p2win" && game["scores"][1] > 24));
    const std::string pgn = read("later.pgn");
    BOOST_TEST(occurrences(pgn, fmt::format("{:+.2f}/5 ", searched["score"].get<int>() / 100.0)) > 0);
    BOOST_TEST(occurrences(pgn, fmt::format("n={}}}", searched["nodes"].get<int>())) > 0);
}

BOOST_DATA_TEST_CASE(our_engine_passes_every_check,
                     (std::vector<std::string>{"merrills", "oware", "dominoes"}), game) {
    const Ending ending = run("check -game " + game);

    BOOST_TEST(ending.status.is_success());
    // The two checks against the clock are left out, since a busy machine can fail them.
    BOOST_TEST(occurrences(ending.output, "FAIL") == occurrences(ending.output, "FAIL  go movetime") +
                                                         occurrences(ending.output, "FAIL  go on a clock"),
               ending.output);
}

BOOST_AUTO_TEST_CASE(check_tells_what_a_match_needs_from_what_it_does_not) {
    const Ending simple = run("check -engine MOCK");
    BOOST_TEST(simple.status.is_success());
    BOOST_TEST(contains(simple.output, "FAIL  go infinite waits for stop      no match needs it"));

    const Ending wrong_game = run("check -game oware -engine MOCK");
    BOOST_TEST(wrong_game.status.code == 1);
    BOOST_TEST(contains(wrong_game.output, "FAIL  legal moves                     every match needs it"));
}

BOOST_AUTO_TEST_CASE(a_bad_option_is_named_and_exits_with_2) {
    const std::map<std::string, std::string> causes{
        {"-round 3", "'-round' is not an option"},
        {"-rounds 0", "-rounds takes a whole number"},
        {"-rounds", "rounds"},
        {"-game chess", "the games are"},
        {"-players 3", "a game for two"},
        {"-games 1000 -rounds 1000000", "together make more than"},
        {"-levels 1", "-levels does not apply to a match"},
        {"-shard 0/4", "I from 1 to N"},
        {"-each tc=fast", "tc= takes a number"},
        {"-each tc=1 st=1", "not both"},
        {"-each option.Game=oware", "set it with -game"},
        {"-each option.variant=no_flying", "set it with -variant"},
        {"-game oware -each option.Repetitions=2", "set it with -repetitions"},
        {"-each node=5", "no key 'node'"},
        {"-each my engine", "needs quotes"},
        {"-each proto=aalina st=1", "plays only -game oware"},
        {"-each proto=sanmill nodes=5", "neither nodes="},
        {"-sprt elo0=5 elo1=0", "elo0 below elo1"},
        {"-sprt elo0=0 elo1=nan", "takes a number"},
        {"-engine name=A", "two engines have the name"},
        {"-engine name=C", "C would think for ever"},
        {"-openings order=sequential", "need file="},
        {"-engine name=C nodes=5 option.Weights=man=90", "does not use Weights"},
        {"-engine name=C nodes=5 arg=--option arg=Weights=man=90", "does not use Weights"},
        {"-openings start=100001", "at most 100000 with no file"},
        {"-journal same -pgnout ./same", "two purposes"},
        {"-game dominoes -teams -draw score=1", "two seats"}};
    for (const auto& [flags, cause] : causes) {
        const Ending ending = run(with_two_levels(flags));
        BOOST_TEST(ending.status.code == 2, flags);
        BOOST_TEST(contains(ending.errors, cause), ending.errors);
    }
}

BOOST_AUTO_TEST_CASE(a_report_that_cannot_be_written_is_refused_before_the_games) {
    const Ending ending = run(with_two_levels("-html missing/run.html"));

    BOOST_TEST(ending.status.code == 1);
    BOOST_TEST(contains(ending.errors, "missing/run.html"));
    BOOST_TEST(ending.output == "");
}

BOOST_AUTO_TEST_CASE(with_affinity_each_games_engines_keep_to_one_processor) {
    const std::vector<int> usable = usable_processors();
    folder.write_script(
        "placed", fmt::format("#!/bin/sh\ngrep Cpus_allowed_list /proc/self/status >>places\nexec '{}'\n",
                              PARLOUR_MOCK_ENGINE));
    const std::string match =
        "-engine cmd=./placed name=A -engine cmd=./placed name=B -maxmoves 5 -rounds 1 -use-affinity ";
    report_of(match + std::to_string(usable.back()));
    const std::string line = fmt::format("Cpus_allowed_list:\t{}\n", usable.back());
    BOOST_TEST(read("places").ends_with(line + line), read("places"));
    BOOST_TEST(contains(run(match + "0-99999").errors, "processors such as 0,2-3"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
