#include <csignal>
#include <future>

#include <sys/socket.h>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "protocol/link/socket.hpp"
#include "tests/e2e/conversation.hpp"
#include "tests/link/patience.hpp"
#include "tests/support/results.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::test {
namespace {

using protocol::in_good_time;

bool has_a_free_place(const Daemon& daemon) {
    auto client = daemon.connect();
    client.link().send("isready", in_good_time());
    return client.next() == "readyok";
}

/// Sends a line over and over, reading nothing, until the daemon takes no more. Returns the bytes sent.
std::size_t flood(const Descriptor& socket, std::string_view line, std::size_t most) {
    std::string block;
    while (block.size() < 60'000) {
        block += line;
    }
    std::size_t sent = 0;
    std::array<pollfd, 1> room{{{socket.number(), POLLOUT}}};
    while (sent < most && protocol::poll_until(room, protocol::after(std::chrono::milliseconds(500)))) {
        const std::string_view rest = std::string_view(block).substr(sent % block.size());
        const ssize_t count = send(socket.number(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (count < 0) {
            break;
        }
        sent += count;
    }
    return sent;
}

void reset(protocol::Link& link) {
    const linger abrupt{1, 0};
    setsockopt(link.descriptors().front(), SOL_SOCKET, SO_LINGER, &abrupt, sizeof abrupt);
    link.kill();
}

std::vector<std::string> relay_to(const Daemon& daemon, std::vector<std::string> arguments = {}) {
    arguments.insert(arguments.end(), {"--connect", daemon.address.text()});
    return arguments;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tcp)

BOOST_AUTO_TEST_CASE(each_connection_has_a_session_of_its_own_and_quit_ends_only_that) {
    const Daemon daemon({"--game", "oware", "--option", "Level=1"});
    auto first = daemon.connect();
    auto second = daemon.connect();
    first.say("setoption name Game value merrills\nquery fen\nquit");
    BOOST_TEST(join(first.rest()) == "response ........................ w 9 9 0 0");
    const Answer answer = second.ask("go");
    BOOST_TEST((answer.best.move.size() == 1 && answer.info.depth == 1));
}

BOOST_AUTO_TEST_CASE(no_search_starves_another_of_the_only_worker) {
    const Daemon daemon({"--workers", "1"});
    std::vector<Conversation> hogs;
    for (int hog = 0; hog < 4; ++hog) {
        hogs.push_back(daemon.connect());
        hogs.back().say("setoption name Threads value 8\ngo infinite");
        hogs.back().until("info depth 5");
    }
    auto client = daemon.connect();
    BOOST_TEST(client.ask("go depth 9").info.depth.value() == 9);
    BOOST_TEST(client.ask("go movetime 5").best.move != "0000");
    for (Conversation& hog : hogs) {
        BOOST_TEST(count_starting(hog.sync(), "bestmove") == 0U);
        BOOST_TEST(hog.ask("stop").best.move != "0000");
    }
}

BOOST_AUTO_TEST_CASE(max_clients_turns_the_next_one_away_until_a_place_is_free) {
    const Daemon daemon({"--max-clients", "1"});
    auto first = daemon.connect();
    first.sync();
    BOOST_TEST(join(daemon.connect().rest()).starts_with("info string error too_many_clients: "));
    first.say("quit");
    first.rest();
    BOOST_TEST(has_a_free_place(daemon));
}

BOOST_AUTO_TEST_CASE(max_hash_and_paths_are_refused) {
    const Daemon daemon({"--max-hash", "8"});
    auto client = daemon.connect();
    client.say(
        "setoption name Hash value 8\nsetoption name Hash value 9\nsetoption name TablePath value /etc\nuci");
    const Lines lines = client.sync();
    BOOST_TEST(count_starting(lines, "info string error bad_value") == 2U);
    BOOST_TEST(count_starting(lines, "option name Hash type spin default 8 min 1 max 8") == 1U);
}

BOOST_AUTO_TEST_CASE(max_movetime_ends_any_search) {
    const Daemon daemon({"--max-movetime", "50"});
    auto client = daemon.connect();
    for (const std::string_view go : {"go infinite", "go ponder", "go depth 99", "go infinite depth 1"}) {
        BOOST_TEST(client.ask(go).best.move != "0000");
    }
    client.say("go perft 20");
    BOOST_TEST(client.next() == "info string perft was stopped");
}

BOOST_AUTO_TEST_CASE(an_idle_client_is_closed_but_a_thinking_one_is_not) {
    const Daemon daemon({"--idle-timeout", "1"});
    auto silent = daemon.connect();
    auto thinker = daemon.connect();
    thinker.say("go movetime 1800");
    BOOST_TEST(join(silent.rest()).starts_with("info string error idle_timeout: "));
    BOOST_TEST(thinker.answer().info.time.value() >= 1800);
    BOOST_TEST(join(thinker.rest()).starts_with("info string error idle_timeout: "));
}

BOOST_AUTO_TEST_CASE(a_reset_ends_the_search_and_frees_the_shared_memory) {
    const Daemon daemon({"--max-memory", "16"});
    auto rival = daemon.connect();
    const auto has_whole_table = [&] {
        return count_starting(rival.ask("ucinewgame\ngo depth 2\nucinewgame").lines, "info string") == 0;
    };
    for (const bool half_closes_first : {false, true}) {
        rival.say("ucinewgame");
        rival.sync();
        auto hog = daemon.connect();
        hog.say("go depth 99");
        hog.until("info depth 2");
        if (half_closes_first) {
            hog.link().close_input();
        }
        BOOST_TEST(!has_whole_table());
        reset(hog.link());
        BOOST_TEST(eventually(has_whole_table));
    }
}

BOOST_AUTO_TEST_CASE(one_clients_reset_never_drops_another) {
    const Daemon daemon({"--option", "Hash=1"});
    const auto count_unanswered = [&daemon] {
        int unanswered = 0;
        for (int visit = 0; visit < sample_size(1000); ++visit) {
            auto link = must(protocol::Link::connect(daemon.address, std::nullopt, in_good_time()));
            link.send("isready", in_good_time());
            unanswered += link.receive(in_good_time()).line == "readyok" ? 0 : 1;
            link.send(visit % 2 == 0 ? "help" : "go depth 99", in_good_time());
            reset(link);
        }
        return unanswered;
    };
    std::array<std::future<int>, 12> crowd;
    std::ranges::generate(crowd, [&] { return std::async(std::launch::async, count_unanswered); });
    for (std::future<int>& client : crowd) {
        BOOST_TEST(client.get() == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_failed_write_ends_the_search) {
    const Daemon daemon({"--max-clients", "1"});
    auto client = daemon.connect();
    client.say("go depth 99");
    client.until("info nodes");
    client.link().kill();
    BOOST_TEST(eventually([&] { return has_a_free_place(daemon); }));
}

BOOST_AUTO_TEST_CASE(a_fast_sender_is_made_to_wait_and_loses_nothing) {
    constexpr std::size_t far_too_much = std::size_t{200} << 20;
    const Daemon daemon;
    const Descriptor socket = must(protocol::connect_socket(daemon.address, in_good_time()));
    BOOST_TEST(flood(socket, "go depth 99\n", far_too_much) < far_too_much);

    auto client = daemon.connect();
    client.say("go movetime 200\n" + join(Lines(20'000, "query turn"), "\n"));
    BOOST_TEST(count_starting(client.sync(), "response 1") == 20'000U);
}

BOOST_AUTO_TEST_CASE(a_client_that_stops_reading_is_dropped) {
    constexpr std::size_t far_too_much = std::size_t{200} << 20;
    const Daemon daemon({"--max-clients", "1"});
    const Descriptor socket = must(protocol::connect_socket(daemon.address, in_good_time()));
    BOOST_TEST(flood(socket, "uci\n", far_too_much) < far_too_much);
    BOOST_TEST(!has_a_free_place(daemon));
    BOOST_TEST(eventually([&] { return has_a_free_place(daemon); }));
}

BOOST_AUTO_TEST_CASE(a_token_must_be_the_first_line) {
    const Scratch folder;
    Daemon daemon({"--token-file", folder.write("token", "open sesame\r\n")});
    BOOST_TEST(daemon.connect("open sesame").ask("go depth 2").best.move != "0000");
    for (const std::string& first :
         Lines{"isready", "auth", "auth open", "auth open sesameopen sesame", std::string(5000, 'a')}) {
        auto client = daemon.connect();
        client.say(first + "\nauth open sesame\nisready");
        const Lines lines = client.rest();
        BOOST_TEST((lines.size() == 1 && lines.front().starts_with("info string error bad_token: ")));
    }
    kill(daemon.process.link().pid().value(), SIGTERM);
    BOOST_TEST(daemon.process.exit_code() == 0);
    BOOST_TEST(daemon.process.link().error_tail().find("the token is wrong") != std::string::npos);
    BOOST_TEST(daemon.process.link().error_tail().find("sesame") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(listening_beyond_loopback_needs_a_token) {
    auto daemon = Conversation::start({"--listen", "0.0.0.0:0"});
    BOOST_TEST(daemon.exit_code() == 2);
    BOOST_TEST(daemon.link().error_tail().ends_with("needs --token-file\nTry parlour-engine --help."));
}

BOOST_AUTO_TEST_CASE(a_port_in_use_is_named) {
    const Daemon daemon;
    auto second = Conversation::start({"--listen", daemon.address.text()});
    BOOST_TEST(second.exit_code() == 1);
    BOOST_TEST(second.link().error_tail().ends_with(daemon.address.text() + ": Address already in use"));
}

BOOST_AUTO_TEST_CASE(an_http_request_is_closed_unanswered) {
    const Daemon daemon;
    for (const std::string_view request :
         {"POST / HTTP/1.1\r\nHost: x\r\n\r\nisready", "GET /a go HTTP/1.1\r", "SEARCH /uci HTTP/1.0"}) {
        auto client = daemon.connect();
        client.say(request);
        BOOST_TEST(client.rest().empty());
    }
}

BOOST_AUTO_TEST_CASE(a_signal_ends_each_search_with_its_bestmove) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        Daemon daemon;
        std::array clients{daemon.connect(), daemon.connect(), daemon.connect()};
        clients[0].say("go infinite");
        clients[1].say("go depth 99\ngo depth 99");
        clients[0].until("info depth 2");
        clients[1].until("info depth 2");
        clients[2].sync();
        kill(daemon.process.link().pid().value(), signal);
        BOOST_TEST(count_starting(clients[0].rest(), "bestmove") == 1U);
        BOOST_TEST(count_starting(clients[1].rest(), "bestmove") == 2U);
        BOOST_TEST(clients[2].rest().empty());
        BOOST_TEST(daemon.process.rest().empty());
        BOOST_TEST(daemon.process.exit_code() == 0);
    }
}

BOOST_AUTO_TEST_CASE(connect_relays_a_session_with_its_token_and_options) {
    const Scratch folder;
    const std::string token = folder.write("token", "secret");
    const Daemon daemon({"--token-file", token});
    auto relay = Conversation::start(
        relay_to(daemon, {"--token-file", token, "--game", "oware", "--option", "Level=2"}));
    relay.say("query turn\ngo");
    BOOST_TEST(relay.next() == "response 1");
    relay.link().close_input();
    const Answer answer = relay.answer();
    BOOST_TEST((answer.best.move.size() == 1 && answer.info.depth == 3));
    BOOST_TEST(relay.exit_code() == 0);

    auto stranger = Conversation::start(relay_to(daemon));
    BOOST_TEST(stranger.exit_code() == 1);
    BOOST_TEST(stranger.link().error_tail().find("needs a token") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(connect_leaves_its_options_to_the_daemon_to_judge) {
    const Daemon daemon({"--game", "oware", "--max-hash", "8"});
    auto relay = Conversation::start(relay_to(daemon, {"--option", "Variant=awari"}));
    relay.say("uci");
    BOOST_TEST(count_starting(relay.until("uciok"), "option name Variant type combo default awari") == 1U);

    auto greedy = Conversation::start(relay_to(daemon, {"--option", "Hash=9"}));
    BOOST_TEST(greedy.rest().empty());
    BOOST_TEST(greedy.exit_code() == 2);
    BOOST_TEST(greedy.link().error_tail().ends_with(
        "Hash: '9' is not a whole number from 1 to 8\nTry parlour-engine --help."));
}

BOOST_AUTO_TEST_CASE(connect_fails_only_if_the_daemon_hangs_up_unasked) {
    Daemon daemon;
    auto quitter = Conversation::start(relay_to(daemon));
    quitter.say("quit");
    BOOST_TEST(quitter.exit_code() == 0);

    auto relay = Conversation::start(relay_to(daemon));
    relay.say("go depth 99");
    relay.link().close_input();
    relay.until("info nodes");
    daemon.process.link().kill();
    BOOST_TEST(relay.exit_code() == 1);
    BOOST_TEST(relay.link().error_tail() == "parlour-engine: the daemon closed the connection");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
