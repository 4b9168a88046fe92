#include <csignal>
#include <thread>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/link/patience.hpp"
#include "tests/match/harness.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::test {
namespace {

/// Two rounds between a mock with these keys and a sound one.
std::string against_sound(std::string_view keys) {
    return fmt::format("-engine name=Bad MOCK {} -engine name=Good MOCK -rounds 2 -pgnout games.pgn ", keys);
}

struct Forfeiture {
    std::string keys;
    std::string fault;
    std::string detail;
    std::string termination;

    friend std::ostream& operator<<(std::ostream& out, const Forfeiture& each) { return out << each.keys; }
};

std::vector<Forfeiture> forfeitures() {
    return {{"arg=crashes", "crash", "exited with status 3", "abandoned"},
            {"arg=crashes nodes=1000", "crash", "assertion failed", "abandoned"},
            {"arg=illegal", "illegal_move", "it played 'z9' (not_a_move", "rules infraction"},
            {"arg=hangs st=0.05", "time", "within 300 ms", "time forfeit"},
            {"arg=hangs tc=0.3+0.01", "time", "did not move", "time forfeit"},
            {"arg=babbles st=0.05", "time", "did not move", "time forfeit"},
            {"arg=late st=0.05", "time", "did not move", "time forfeit"}};
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(misbehaviour, Workplace)

BOOST_DATA_TEST_CASE(a_fault_loses_that_game_and_the_engine_is_restarted, forfeitures(), forfeiture) {
    auto report = report_of(against_sound(forfeiture.keys) + "-journal run.jsonl");

    BOOST_TEST(report["/pairings/0/losses"] == "4");
    BOOST_TEST(report["/engines/1/forfeits/" + forfeiture.fault] == "4");
    BOOST_TEST(contains(report["output"], "Forfeits"));
    BOOST_TEST(contains(read("run.jsonl"), forfeiture.detail));
    BOOST_TEST(occurrences(read("games.pgn"), "[Termination \"" + forfeiture.termination) == 4);
    BOOST_TEST(occurrences(read("games.pgn"), "[Result \"0-1\"]") == 2);
}

BOOST_DATA_TEST_CASE(a_hang_without_a_clock_ends_at_the_timeout,
                     (std::vector<std::string>{"nodes=1000", "depth=3"}), limit) {
    auto report = report_of(against_sound("arg=hangs timeout=2 " + limit) + "-rounds 1 -concurrency 2");

    BOOST_TEST(report["/engines/1/forfeits/hang"] == "2");
    BOOST_TEST(contains(report["errors"], "did not move within 2000 ms"));
}

BOOST_AUTO_TEST_CASE(an_engine_that_cannot_play_stops_the_run_before_any_game) {
    const std::map<std::string, std::string> last_outputs{
        {"arg=never-starts", "libmock.so: cannot open"},
        {"arg=mute timeout=2", "its last line was 'loading the book'"},
        {"arg=refuses-options option.Hash=99999", "Hash is at most 65536"},
        {"arg=killed-for-hash option.Hash=65536", "signal 9"},
        {"cmd=./no-such-engine", "no-such-engine"}};
    for (const auto& [keys, last_output] : last_outputs) {
        const Ending ending = run(against_sound(keys) + "-journal run.jsonl");

        BOOST_TEST(ending.status.code == 1);
        BOOST_TEST(contains(ending.errors, "engine Bad did not start"), ending.errors);
        BOOST_TEST(contains(ending.errors, last_output), ending.errors);
        BOOST_TEST(ending.output + read("games.pgn") + read("run.jsonl") == "");
    }
}

BOOST_AUTO_TEST_CASE(an_engine_that_cannot_restart_is_given_no_results) {
    const Ending ending = run(against_sound("arg=starts-once"));

    BOOST_TEST(ending.status.code == 1);
    BOOST_TEST(contains(ending.errors, "the lock is held"));
    BOOST_TEST(occurrences(read("games.pgn"), "[Result") == 1);
}

BOOST_AUTO_TEST_CASE(the_time_to_allocate_a_hash_is_not_on_the_clock) {
    auto report =
        report_of(against_sound("arg=slow-hash option.Hash=65536 st=0.1 timemargin=1200") + "-maxmoves 3");

    BOOST_TEST(report["/pairings/0/draws"] == "4");
}

BOOST_AUTO_TEST_CASE(a_bestmove_from_before_the_game_is_not_heard_in_it) {
    auto report = report_of(against_sound("arg=stale") + "-maxmoves 5");

    BOOST_TEST(report["/pairings/0/draws"] == "4");
}

BOOST_AUTO_TEST_CASE(a_flood_blocks_nothing_and_is_not_kept) {
    // The mock writes 40 MB, and then its opponent hangs, which leaves time to look at the referee.
    Running match(
        command("-engine MOCK arg=floods -engine MOCK arg=hangs -rounds 1 -log file=log engine=true"));
    BOOST_REQUIRE(eventually([this] {
        std::error_code ignored;
        return std::filesystem::exists(folder.path() / "log") &&
               std::filesystem::file_size(folder.path() / "log", ignored) > 40'000'000;
    }));
    const int peak_kilobytes = std::stoi(status_of(match.pid(), "VmHWM:"));

    // A sanitizer holds on to freed memory.
    BOOST_TEST((is_sanitized || peak_kilobytes < 20'000), peak_kilobytes);
    BOOST_TEST(contains(read("log"), "stderr: eeee"));
    BOOST_TEST(report_of(against_sound("arg=floods") + "-rounds 1 -maxmoves 5")["/pairings/0/draws"] == "2");
}

BOOST_DATA_TEST_CASE(no_process_outlives_the_tool, (std::vector{SIGINT, SIGTERM, SIGHUP, SIGKILL}), signal) {
    Running match(command(against_sound("arg=stubborn") + "-concurrency 2 -journal run.jsonl"));
    BOOST_REQUIRE(eventually([this] { return occurrences(read("pids"), "\n") == 2; }));
    kill(match.pid(), signal);
    const Ending ending = match.wait();

    BOOST_TEST((signal == SIGKILL ? ending.status.signal == SIGKILL : ending.status.code == 1));
    BOOST_TEST(!contains(read("run.jsonl"), "forfeit"));
    const std::string pids = read("pids");
    for (const std::string_view pid : split_words(pids)) {
        BOOST_TEST(eventually([pid] { return !is_running(std::stoi(std::string(pid))); }));
    }
}

BOOST_AUTO_TEST_CASE(time_for_which_the_tool_was_suspended_loses_no_game) {
    Running match(command(against_sound("arg=late st=0.1 timemargin=3000") +
                          "-rounds 1 -games 1 -maxmoves 4 -log file=log engine=true"));
    BOOST_REQUIRE(eventually([this] { return occurrences(read("log"), "Bad < go") >= 2; }));
    kill(match.pid(), SIGSTOP);
    std::this_thread::sleep_for(std::chrono::milliseconds(3200));
    kill(match.pid(), SIGCONT);

    BOOST_TEST(!contains(match.wait().output, "Forfeits"));
    BOOST_TEST(occurrences(read("games.pgn"), "[Result \"1/2-1/2\"]") == 1);
}

BOOST_AUTO_TEST_CASE(a_path_may_have_spaces) {
    std::filesystem::create_directory(folder.path() / "my engines");
    std::filesystem::copy(PARLOUR_MOCK_ENGINE, folder.path() / "my engines/mock one");
    auto report = report_of(
        "-engine 'cmd=my engines/mock one' -engine 'dir=my engines' 'cmd=./mock one' -pgnout 'my games.pgn'");

    BOOST_TEST(report["/games"] == "4");
    BOOST_TEST(contains(read("my games.pgn"), "[White \"Mock #2\"]"));
}

BOOST_AUTO_TEST_CASE(a_forfeit_at_three_seats_puts_that_seat_last) {
    auto report = report_of(
        "-game dominoes -players 3 -each legal=on -rounds 1 -engine name=Bad MOCK arg=illegal -engine MOCK "
        "-engine MOCK");

    BOOST_TEST(report["/engines/2/name"] == "Bad");
    BOOST_TEST(report["/pairings/0/losses"] == "3");
    BOOST_TEST(report["/pairings/1/losses"] == "3");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
