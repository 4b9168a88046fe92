#include "records/openings.hpp"

#include <boost/test/unit_test.hpp>

#include "tests/records/summary.hpp"

namespace parlour::records {
namespace {

/// Each as `[POSITION][SEED]:MOVES`, with ` | ` between; or the error.
std::string openings_in(std::string_view game, std::string_view text, std::optional<std::size_t> plies = {}) {
    const auto openings = read_openings(text, "f", game_called(game), {}, plies);
    if (!openings) {
        return openings.error().message;
    }
    std::vector<std::string> texts;
    for (const auto& [setup, moves] : *openings) {
        texts.push_back(fmt::format("{}{}:{}", setup.position.value_or(""), setup.seed, join(moves)));
    }
    return join(texts, " | ");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(openings)

BOOST_AUTO_TEST_CASE(each_line_is_a_move_list_or_a_position) {
    BOOST_TEST(openings_in("merrills", "\uFEFFMy book\r\nd2 d6\r\n\r\n# sharp\r\n1. f4 b4 2. d2\r\na1") ==
               ":d2 d6 | :f4 b4 d2 | :a1");
    BOOST_TEST(openings_in("oware",
                           "Ec\n" + chase + "\nFf\nfen " + chase + " moves Ff\nstartpos\nstartpos moves A") ==
               ":E c | " + chase + ": | :F f | " + chase + ":F f | : | :A");
    const std::string position = "W....................... b 8 9 0 1";
    BOOST_TEST(openings_in("merrills", position + " ; a corner\nposition " + position + " moves d2") ==
               position + ": | " + position + ":d2");
}

BOOST_AUTO_TEST_CASE(records_are_cut_to_length) {
    BOOST_TEST(openings_in("merrills", "[Round \"1\"]\n\n1. d2\nd6 2. f4 1-0\n[Round \"2\"]\n\na1 *", 2) ==
               ":d2 d6 | :a1");
    BOOST_TEST(openings_in("merrills", "1. d2 d6\n2. f4\n\n1. a1") == ":d2 d6 f4 | :a1");
    BOOST_TEST(openings_in("dominoes", "seed 1\nseed 2\n[Seed \"three\"]\n") == "1: | 2: | three:");
}

BOOST_AUTO_TEST_CASE(a_file_has_only_so_many) {
    const auto read = [](std::string_view text) {
        return read_openings(text, "f", game_called("merrills"), {}, {}, 2);
    };
    BOOST_TEST(read("d2\nd6")->size() == 2);
    BOOST_TEST(read("d2\nd6\nf4\nb4").error().message == "f: a file of openings may have at most 2 lines");
    BOOST_TEST(read("d2\nd6 * f4 * b4").error().message ==
               "f, game 3, line 2: a file may have at most 2 openings");
}

BOOST_AUTO_TEST_CASE(the_rules_are_those_of_the_match) {
    const auto read = read_openings("variant abapa\nE", "f", game_called("oware"), {.variant = "awari"});
    BOOST_TEST(test::must(read).at(0).setup.rules.variant.value() == "awari");
    const auto refusal = [](const std::string& variant) {
        const std::string record =
            "[Variant \"" + variant + "\"]\n[FEN \"WWW..................BBB w 0 0 0 40\"]\n\n1. a7-d5 *";
        return read_openings(record, "f", game_called("merrills"), {.variant = "no_flying"}).error().message;
    };
    BOOST_TEST(refusal("standard").ends_with("; the record has other rules than the match"));
    BOOST_TEST(!refusal("no_flying").ends_with("than the match"));
}

BOOST_AUTO_TEST_CASE(an_opening_that_cannot_be_played_is_refused) {
    BOOST_TEST(openings_in("oware", "d2 d6") == "f, game 1, line 1: this is merrills, not oware");
    BOOST_TEST(openings_in("oware", "Ec\n\nnot moves\nFf", 1).starts_with("f, game 2, line 3: ply 1, 'not'"));
    BOOST_TEST(openings_in("oware", "0-0-0-0-0-1-0-0-0-0-0-1-25-21-S") ==
               "f, game 1, line 1: the game is over at ply 0 (target), and an opening must stop sooner");
    BOOST_TEST(
        openings_in("merrills", "1. d2 d6 2. f4 3. g7").starts_with("f, game 1, line 1: the move number 3"));
    BOOST_TEST(openings_in("oware", "# none\n") == "f: it holds no game");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
