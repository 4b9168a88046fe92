#include <boost/test/unit_test.hpp>

#include "tests/e2e/shell.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::test {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
    return join(std::vector(times, text), "");
}

struct Capped {
    Scratch folder;

    /// Whether a command that is given the bytes as the file `input` says this, with little memory.
    bool says(const std::string& command, std::string_view bytes, std::string_view part) const {
        folder.write("input", bytes);
        const std::string said = shell(memory_cap + command, folder.path());
        BOOST_TEST_INFO(said.substr(0, 1000));
        return said.find(part) != std::string::npos;
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(limits, Capped)

BOOST_AUTO_TEST_CASE(a_journal_line_may_be_neither_endless_nor_bottomless) {
    const std::string journal = must(read_file(data_path("released/1/match.jsonl")));
    const std::string nested = "{\"a\":" + repeated("[", 200'000) + repeated("]", 200'000) + ",\"b\":1}\n";
    BOOST_TEST(says("parlour-match report input", nested, "is not a journal"));
    BOOST_TEST(says("parlour-match report input", journal + nested + "\n", "is damaged"));
    BOOST_TEST(says("truncate -s 1G input; parlour-match report input", journal,
                    "a line may have at most 4194304 bytes"));
}

BOOST_AUTO_TEST_CASE(a_record_has_only_so_many_tags_and_bytes) {
    std::string tags;
    for (int number = 0; number < 100'000; ++number) {
        tags += fmt::format("[Tag{} \"x\"]\n", number);
    }
    BOOST_TEST(says("parlour check input", tags + "1. d2", "line 257: a game may have at most 256 tags"));
    BOOST_TEST(says("truncate -s 2G input; parlour check input", "1. d2", "larger than"));
}

BOOST_AUTO_TEST_CASE(a_game_has_only_so_many_moves_and_spoils_no_other) {
    const std::string too_many = "the moves of a game may have at most 250000 bytes";
    BOOST_TEST(says("parlour check input", repeated("Ff", 2'000'000), too_many));
    BOOST_TEST(says("parlour check input", "1. d2 {[%more " + repeated("d2\n", 125'000) + "]}", too_many));
    BOOST_TEST(says("parlour check input 2>/dev/null", "1. d2 " + repeated("a,", 250'000) + "\n1. d2 d6",
                    "merrills\t2\t"));
    BOOST_TEST(says("parlour check input", repeated("d2 ", 125'000), "ply 2, 'd2'"));
}

BOOST_AUTO_TEST_CASE(a_line_of_a_record_has_only_so_many_bytes) {
    const std::string text = "1. d2\n" + repeated("a ", 2 << 20) + "a";
    for (const std::string command :
         {"parlour check input",
          "parlour-match -engine option.Level=1 -engine option.Level=2 -openings file=input"}) {
        BOOST_TEST(says(command, text, "input, line 2: a line may have at most 4194304 bytes"));
    }
}

BOOST_AUTO_TEST_CASE(short_lines_take_little_memory) {
    BOOST_TEST(
        says("parlour check input", "1. d2" + std::string(sample_size(12'000'000), '\n'), "merrills\t1\t"));
    BOOST_TEST(
        says("parlour check input 2>&1 | tail -2", repeated("hey\n", 30'000) + "1. d2",
             "line 101: from here on, lines that are not moves are left out with no warning;merrills\t1\t"));
}

BOOST_AUTO_TEST_CASE(a_record_may_nest_and_ramble_without_limit) {
    constexpr std::size_t many = 200'000;
    for (const std::string& text :
         {"1. d2 " + repeated("(", many) + repeated(")", many),
          "[Event x" + repeated(" ", many) + "y]\n1. d2", "1. d2 " + repeated("2.", many)}) {
        BOOST_TEST(says("parlour check input", text, "merrills\t1\t"));
    }
}

BOOST_AUTO_TEST_CASE(a_result_may_be_repeated_without_limit) {
    const std::string results = repeated(" 1-2", sample_size(200'000));
    BOOST_TEST(says("parlour check input", "1. " + repeated("Aa", 100'000) + results, "ply 3, 'A'"));
    BOOST_TEST(says("parlour check input", "[Result \"" + repeated("a", 1'000'000) + "\"]\n1. d2" + results,
                    "input, game 1"));
}

BOOST_AUTO_TEST_CASE(no_part_of_a_typed_line_that_is_too_long_is_obeyed) {
    BOOST_TEST(says("XDG_STATE_HOME=$PWD parlour merrills --hotseat <input",
                    "d2" + repeated(" ", 100'000) + "\nposition\n", "........................ w 9 9"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
