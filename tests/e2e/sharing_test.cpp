#include <algorithm>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/e2e/conversation.hpp"
#include "tests/link/patience.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"

// No client of a daemon may keep from the others what it is not using.
namespace parlour::test {
namespace {

constexpr std::string_view turned_away = "info string error too_many_clients: ";

std::string first_answer(Conversation& client) {
    client.link().send("isready", protocol::in_good_time());
    return client.next();
}

bool serves_a_newcomer(const Daemon& daemon) {
    auto client = daemon.connect();
    return first_answer(client) == "readyok";
}

std::vector<Conversation> connect_silently(const Daemon& daemon, std::size_t count) {
    std::vector<Conversation> connections;
    while (connections.size() < count) {
        connections.push_back(daemon.connect());
    }
    return connections;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sharing)

BOOST_AUTO_TEST_CASE(a_count_ends_when_its_client_has_gone) {
    for (const bool half_closes_first : {false, true}) {
        const Daemon daemon({"--max-clients", "1"});
        auto client = daemon.connect();
        client.say("go perft 20");
        if (half_closes_first) {
            client.link().close_input();
            BOOST_TEST(client.next() == "info string still counting");
        }
        client.link().kill();
        BOOST_TEST(eventually([&] { return serves_a_newcomer(daemon); }));
    }
}

BOOST_AUTO_TEST_CASE(a_script_that_only_closes_its_sending_side_gets_its_count) {
    const Daemon daemon;
    auto client = daemon.connect();
    client.say("go perft 5");
    client.link().close_input();
    BOOST_TEST(client.rest().back() == "nodes 5140800");
}

BOOST_AUTO_TEST_CASE(a_connection_takes_no_place_until_it_gives_the_token) {
    const Scratch folder;
    const Daemon daemon({"--max-clients", "1", "--token-file", folder.write("token", "secret")});
    auto strangers = connect_silently(daemon, 300);
    auto client = daemon.connect("secret");
    BOOST_TEST(first_answer(client) == "readyok");
    // There is a bound on strangers too, and on those who give the token late.
    BOOST_TEST(strangers.front().next().starts_with(turned_away));
    strangers.back().say("auth secret");
    BOOST_TEST(strangers.back().next().starts_with(turned_away));
}

// UBSan opens a pipe to check a virtual call, and reports a fault if there is no descriptor for it.
BOOST_AUTO_TEST_CASE(strangers_cannot_use_up_the_descriptors, *test::Lengthy()) {
    const Scratch folder;
    const Daemon daemon({"--token-file", folder.write("token", "secret")}, "ulimit -n 32;");
    auto strangers = connect_silently(daemon, 60);
    BOOST_TEST(daemon.connect("secret").sync().empty());
    BOOST_TEST(strangers.front().next().starts_with(turned_away));
}

BOOST_AUTO_TEST_CASE(out_of_descriptors_every_client_still_gets_an_answer, *test::Lengthy()) {
    const Daemon daemon({}, "ulimit -n 32;");
    auto clients = connect_silently(daemon, 60);
    Lines answers;
    std::ranges::transform(clients, std::back_inserter(answers), first_answer);
    BOOST_TEST(count_starting(answers, "readyok") >= 10U);
    BOOST_TEST(count_starting(answers, "readyok") + count_starting(answers, turned_away) == 60U);
    BOOST_TEST(answers.back().ends_with("the daemon has no file descriptor left"));
    clients.clear();
    BOOST_TEST(eventually([&] { return serves_a_newcomer(daemon); }));
}

BOOST_AUTO_TEST_CASE(idle_sessions_give_up_their_hash_memory_to_one_that_searches) {
    const Daemon daemon({"--max-memory", "32"});
    auto clients = connect_silently(daemon, 5);
    for (int round = 0; round < 2; ++round) {
        for (Conversation& client : clients) {
            BOOST_TEST(count_starting(client.ask("go depth 3").lines, "info string") == 0U);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_small_table_is_replaced_once_the_searches_that_held_the_memory_end) {
    const Daemon daemon({"--max-memory", "20"});
    auto first = daemon.connect();
    auto second = daemon.connect();
    first.say("go infinite");
    first.until("info depth 1");
    BOOST_TEST(second.ask("go depth 1").lines.front().starts_with("info string the hash table has 4 MB"));
    first.ask("stop");
    second.say("go infinite");
    BOOST_TEST(second.next().starts_with("info depth 1"));
    BOOST_TEST(first.ask("go depth 1").lines.front().starts_with("info string the hash table has 4 MB"));
}

BOOST_AUTO_TEST_CASE(the_daemon_takes_its_token_from_a_systemd_credential_if_there_is_one) {
    const Scratch folder;
    const std::string as_service = fmt::format("export CREDENTIALS_DIRECTORY='{}';", folder.path().string());
    BOOST_TEST(serves_a_newcomer(Daemon({}, as_service)));
    folder.write("parlour.token", "secret\n");
    const Daemon daemon({}, as_service);
    BOOST_TEST(!serves_a_newcomer(daemon));
    BOOST_TEST(daemon.connect("secret").sync().empty());
}

BOOST_AUTO_TEST_CASE(a_remote_client_is_told_no_path) {
    const Scratch folder;
    std::filesystem::create_directory(folder.path() / "merrills");
    folder.write("merrills/3-3.table", "damaged");
    const Daemon daemon({"--option", "TablePath=" + folder.path().string()});
    auto client = daemon.connect();
    client.say(
        "uci\nhelp\nsetoption name TablePath value x\n"
        "position fen WWWBB..B................ w 0 0 0 60\nquery table\ngo depth 2");
    const Lines lines = client.until("bestmove");
    BOOST_TEST(count_starting(lines, "info string warning bad_table: merrills/3-3.table ") == 1U);
    BOOST_TEST(join(lines).find(folder.path().filename()) == std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
