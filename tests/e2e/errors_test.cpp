#include <csignal>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tests/e2e/shell.hpp"
#include "tests/e2e/transport.hpp"
#include "tests/link/patience.hpp"
#include "tests/support/results.hpp"

namespace parlour::test {
namespace {

/// The errors' codes, and the other lines whole.
std::string gist(const Lines& lines) {
    Lines parts;
    for (const std::string& line : lines) {
        const protocol::Reply reply = protocol::parse_reply(line);
        const auto* const complaint = std::get_if<protocol::Complaint>(&reply);
        parts.push_back(complaint != nullptr ? complaint->code : line);
    }
    return join(parts, ";");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(bad_input)

BOOST_AUTO_TEST_CASE_TEMPLATE(nothing_is_said_unasked_and_loose_input_is_read, Engine, Transports) {
    Engine engine;
    engine.say("\r\n \t\nwell  now\tposition \t startpos  moves  d2 \r\nquery turn\r");
    BOOST_TEST(engine.next() == "response 2");
    engine.say("help\nd");
    BOOST_TEST(engine.sync().size() > 20U);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_bare_carriage_return_ends_a_line, Engine, Transports) {
    Engine engine;
    engine.say("position startpos moves d2\rquery turn\rquery p1turn");
    BOOST_TEST(gist(engine.sync()) == "response 2;response false");
}

BOOST_AUTO_TEST_CASE_TEMPLATE(debug_and_register_are_accepted_and_end_no_search, Engine, Transports) {
    Engine engine;
    engine.say("debug on\nregister later");
    BOOST_TEST(engine.sync().empty());
    engine.say("go infinite\ndebug off");
    BOOST_TEST(count_starting(engine.sync(), "bestmove") == 0U);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_bad_line_gets_its_code_and_the_session_goes_on, Engine, Transports) {
    Engine engine;
    engine.say(
        "hello\nsetoption name Hash value abc\nsetoption name Nothing value 1\nquery weather\nquery turn");
    BOOST_TEST(gist(engine.sync()) == "unknown_command;bad_value;unknown_option;bad_argument;response 1");
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_refused_position_names_the_move_and_leaves_none, Engine, Transports) {
    Engine engine;
    engine.say("position startpos moves d2\nposition startpos moves d6 f4 d6 b4");
    BOOST_TEST(engine.next() == "info string error occupied: move 3, 'd6': there is already a man on d6");
    engine.say("go depth 3\ngo infinite\nquery fen\nquery gameover\ngo perft 1\nd");
    BOOST_TEST(gist(engine.sync()) ==
               "no_position;bestmove 0000;no_position;bestmove 0000;response none;response "
               "none;no_position;no_position");
    BOOST_TEST(engine.ask("position startpos\ngo depth 1").best.move != "0000");
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_bad_position_is_never_searched, Engine, Transports) {
    for (const std::string game : {"merrills", "oware"}) {
        Engine engine({"--game", game});
        for (const std::string_view bad :
             {"", "fen", "moves d2", "startpos d2", "fen 1 2 3 4 5 6", "view players 2",
              "fen WWWWWWWWWWWWWWWWWWWWWWWW w 9 9 0 0", "fen 99999999999-4-4-4-4-4-4-4-4-4-4-4-0-0-S"}) {
            BOOST_TEST(
                gist(engine.ask(fmt::format("position startpos\nposition {}\ngo depth 1", bad)).lines) ==
                "bad_position;no_position;bestmove 0000");
        }
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_go_with_a_bad_argument_is_still_answered, Engine, Transports) {
    Engine engine;
    for (const std::string_view go :
         {"go depth x", "go movetime", "go nodes -3", "go infinite searchmoves d4"}) {
        BOOST_TEST(gist(engine.ask(go).lines) == "bad_argument;bestmove 0000");
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_line_over_a_mebibyte_is_refused, Engine, Transports) {
    Engine engine;
    const std::string padding(protocol::longest_line, ' ');
    engine.say(padding.substr(std::string_view("query turn").size()) + "query turn");
    engine.say(padding + "quit");
    engine.say("go depth 1" + padding);
    engine.say("position startpos" + padding + "moves d2\nquery turn");
    BOOST_TEST(gist(engine.sync()) ==
               "response 1;line_too_long;line_too_long;bestmove 0000;line_too_long;response none");
}

BOOST_AUTO_TEST_CASE_TEMPLATE(random_words_never_break_a_session, Engine, Transports) {
    const auto starts = split(
        "position startpos moves,position fen,position view,go nodes 200,setoption name,setoption name Game "
        "value,"
        "setoption name Variant value,query,ucinewgame,d,stop,ponderhit",
        ',');
    const auto words = split_words(
        "d2 d3 a7 x d2-d3 xa1 A b FfE moves value Level Seed MultiPV 0 1 3 -1 99999999999 oware "
        "merrills dominoes awari depth mate wtime ponder infinite searchmoves fen view \x1b[2J \xff");
    Engine engine;
    Random random(11);
    std::size_t searches = 0;
    for (int line = 0; line < 3000; ++line) {
        std::string text(random.pick(starts));
        searches += text.starts_with("go") ? 1 : 0;
        for (auto more = random.below(4); more > 0; --more) {
            text += fmt::format(" {}", random.pick(words));
        }
        engine.say(text);
    }
    engine.link().close_input();
    const Lines lines = engine.rest();
    BOOST_TEST(count_starting(lines, "bestmove") == searches);
    BOOST_TEST(join(lines) == printable(join(lines)));
}

BOOST_AUTO_TEST_CASE(a_long_line_is_not_kept_in_memory) {
    BOOST_TEST(shell("(head -c 400000000 /dev/zero; printf '\\nquery turn') | (" + memory_cap + "\"$0\")") ==
               "info string error line_too_long: a line may have at most 1048576 bytes;response 1;0");
}

BOOST_AUTO_TEST_CASE(the_exit_status_tells_what_happened) {
    BOOST_TEST(shell("\"$0\" </dev/null") == "0");
    BOOST_TEST(shell("\"$0\" <&-") == "0");
    BOOST_TEST(shell("printf 'go depth 9'  | \"$0\"").ends_with(";0"));
    BOOST_TEST(shell("echo uci | \"$0\" >/dev/full") ==
               "parlour-engine: cannot write to standard output: No space left on device;1");
    BOOST_TEST(shell("\"$0\" --version") == "Parlour " PARLOUR_VERSION ";0");
    BOOST_TEST(shell("\"$0\" --help").starts_with("Usage: parlour-engine"));
    for (const std::string bad :
         {"--gam oware", "--game chess", "--option Hash", "--option Hash=abc",
          "--option TablePath=/nonexistent", "--workers 0", "--listen x", "--max-clients 5",
          "--listen 0 bench", "--listen 0 --token-file /nonexistent", "play"}) {
        const std::string output = shell("\"$0\" </dev/null " + bad);
        BOOST_TEST((output.starts_with("parlour-engine: ") && output.ends_with(";2")), output);
    }
}

BOOST_AUTO_TEST_CASE(a_signal_ends_the_search_with_its_bestmove) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        auto engine = Conversation::start();
        engine.say("go depth 99");
        engine.until("info depth 2");
        kill(engine.link().pid().value(), signal);
        BOOST_TEST(count_starting(engine.rest(), "bestmove") == 1U);
        BOOST_TEST(engine.exit_code() == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_hangup_is_ignored_under_nohup) {
    auto engine = must(protocol::Link::start({"nohup", {PARLOUR_BIN_DIR "/parlour-engine"}}));
    for (int round = 0; round < 3; ++round) {
        engine.send("isready", protocol::in_good_time());
        BOOST_TEST(engine.receive(protocol::in_good_time()).line == "readyok");
        kill(engine.pid().value(), SIGHUP);
    }
}

BOOST_AUTO_TEST_CASE(a_count_ends_when_nobody_is_left_to_read_it) {
    BOOST_TEST(shell("echo go perft 20 | \"$0\" | true") == "0");
}

#if defined(__x86_64__) && !defined(PARLOUR_SANITIZED)
BOOST_AUTO_TEST_CASE(a_processor_without_avx2_counts_the_same_nodes) {
    for (const std::string game : {"merrills", "oware", "dominoes"}) {
        const std::string bench = "\"$0\" --game " + game + " bench | sed -u 's/ nps.*//'";
        const std::string native = shell(bench);
        BOOST_TEST(native.find(";nodes ") != std::string::npos);
        BOOST_TEST(shell("qemu-x86_64 -cpu qemu64 " + bench) == native);
    }
}
#endif

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
