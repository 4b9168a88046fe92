#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "protocol/commands.hpp"
#include "protocol/greeting.hpp"
#include "protocol/line_splitter.hpp"
#include "protocol/replies.hpp"
#include "tests/support/overloaded.hpp"

namespace parlour::protocol {
namespace {

/// The line as it would be printed again, or its error's code.
std::string reprinted(std::string_view line) {
    return std::visit(
        Overloaded{[](const Malformed& malformed) { return std::string(malformed.error.code.name); },
                   [](const auto& command) { return to_line(command); }},
        parse_command(line).value());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(messages)

BOOST_AUTO_TEST_CASE(commands_round_trip) {
    for (const std::string_view line :
         {"uci", "uginewgame", "ponderhit", "setoption name Move Overhead value 30",
          "setoption name Seed value <empty>", "position startpos", "position fen 1-2-S moves A b", "go",
          "go perft 3", "query view 2", "query fen", "go ponder wtime -5 winc 1 btime 2 binc 3 movestogo 4",
          "go depth 5 nodes 6 mate 7 movetime 8 infinite searchmoves a b",
          "go p1time 1 p2time 2 p3time 3 p3inc 4", "auth open sesame"}) {
        BOOST_TEST(reprinted(line) == line);
    }
}

BOOST_AUTO_TEST_CASE(commands_are_read_loosely) {
    BOOST_TEST(reprinted(" \tjoho  go \t depth 3\r") == "go depth 3");
    BOOST_TEST(reprinted("go searchmoves d2 d3 depth 4") == "go depth 4 searchmoves d2 d3");
    BOOST_TEST(reprinted("go fast depth 3 wtiem 5 nodes 9") == "go depth 3 nodes 9");
    BOOST_TEST(reprinted("debug on") == "debug");
    BOOST_TEST(reprinted("register name One code 12") == "register");
    BOOST_TEST(reprinted("go p2time 7") == "go btime 7");
    BOOST_TEST(reprinted("position startpos moves") == "position startpos");
    BOOST_TEST(reprinted("\xEF\xBB\xBFposition startpos") == "position startpos");
    BOOST_TEST(reprinted("Position startpos moves A b C d") == "unknown_command");
    BOOST_TEST(!parse_command(" \t"));
}

BOOST_AUTO_TEST_CASE(bad_commands_get_their_code) {
    BOOST_TEST(reprinted("hello there") == "unknown_command");
    for (const std::string_view line :
         {"go depth", "go depth x", "go nodes -1", "go movetime 1.5", "go winc -1", "go depth 1 perft 2",
          "go nodes 99999999999999999999", "go searchmoves depth 3", "go perft", "go perft 999",
          "setoption Hash 3", "query", "query view 5"}) {
        BOOST_TEST(reprinted(line) == "bad_argument");
    }
}

BOOST_AUTO_TEST_CASE(replies_round_trip) {
    for (const std::string_view line :
         {"id name Parlour 0.1.0", "ugiok", "option name Move Overhead type spin default 10 min 0 max 5000",
          "option name Game type combo default a var a var b", "option name Seed type string default <empty>",
          "info depth 3 seldepth 4 multipv 1 score mate -2 nodes 5 nps 6 time 7 pv d2 d3",
          "info string forced", "info string error bad_value: no good", "bestmove d2 ponder d3",
          "response none", "nodes 24"}) {
        BOOST_TEST(to_line(parse_reply(line)) == line);
    }
    BOOST_TEST(to_line(parse_reply("info depth x hashfull 3 score cp 5 lowerbound pv a b nodes 9")) ==
               "info score cp 5 lowerbound nodes 9 hashfull 3 pv a b");
}

BOOST_AUTO_TEST_CASE(a_score_keeps_its_bound) {
    const auto bound_in = [](std::string_view line) {
        return std::get<Info>(parse_reply(line)).score.value().bound;
    };
    BOOST_TEST((bound_in("info score cp 5 nodes 9") == InfoScore::Bound::exact));
    BOOST_TEST((bound_in("info score cp 5 lowerbound nodes 9") == InfoScore::Bound::lower));
    BOOST_TEST((bound_in("info score mate -2 wdl 0 0 1000 upperbound") == InfoScore::Bound::upper));
}

BOOST_AUTO_TEST_CASE(a_warning_is_a_remark_with_a_code) {
    const std::string line = "info string warning bad_table: 3-3.table is cut short";
    const Remark warning = std::get<Remark>(parse_reply(line));
    BOOST_TEST(warning.code == bad_table_warning);
    BOOST_TEST(warning.text == "3-3.table is cut short");
    BOOST_TEST(to_line(warning) == line);
    BOOST_TEST(std::get<Remark>(parse_reply("info string warning shots fired")).code.empty());
}

BOOST_AUTO_TEST_CASE(text_cannot_break_out_of_its_line) {
    BOOST_TEST(to_line(Remark{"a\nbestmove \x1b[2J "}) == "info string a?bestmove ?[2J");
    BOOST_TEST(to_line(SetOption{"Seed", "a\nquit"}) == "setoption name Seed value a?quit");
}

BOOST_AUTO_TEST_CASE(lines_are_the_same_however_the_bytes_arrive) {
    const std::string stream = "go\r\n\n12345678\r\n123456789 and more\r\na\rb\r\rlast";
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        LineSplitter splitter(8);
        std::string seen;
        for (std::string_view rest = stream; !rest.empty();) {
            std::string_view piece = rest.substr(0, 1 + random.below(12));
            rest.remove_prefix(piece.size());
            while (const auto line = splitter.take(piece)) {
                seen += (line->is_too_long ? "too long" : line->text) + "|";
            }
        }
        BOOST_REQUIRE_EQUAL(seen + splitter.finish().value().text, "go||12345678|too long|a|b||last");
    }
}

BOOST_AUTO_TEST_CASE(little_is_kept_of_an_endless_greeting) {
    const std::string long_text(5000, 'n');
    Greeting greeting;
    greeting.note(parse_reply("id name " + long_text));
    greeting.note(parse_reply("option name Style type combo default " + long_text + " var a var b"));
    for (int number = 2; number <= 1001; ++number) {
        greeting.note(parse_reply(fmt::format("option name O{} type button", number)));
    }
    BOOST_TEST(greeting.name() == long_text.substr(0, 255));
    BOOST_TEST(greeting.find_option("style")->default_value == long_text.substr(0, 255));
    BOOST_TEST(greeting.find_option("style")->choices.empty());
    BOOST_TEST((greeting.find_option("O1000") != nullptr && greeting.find_option("O1001") == nullptr));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::protocol
