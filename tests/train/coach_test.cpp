#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "tests/support/results.hpp"
#include "tests/support/sanitizers.hpp"
#include "tools/train/coach/makers.hpp"

namespace parlour::test {
namespace {

std::vector<std::string> lines_made(const train::Maker<train::StudyOptions>& maker, std::string_view game,
                                    const std::string& variant, int games) {
    const train::StudyOptions options{
        .games = games, .game = must(find_game(game)), .rules = {.variant = variant}};
    const std::string text = must(maker.make(options, {2, [](std::string_view /*line*/) {}}));
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    return {lines.begin(), lines.end()};
}

std::vector<int> numbers_in_row(const std::vector<std::string>& lines, std::string_view variant) {
    std::string row = *std::ranges::find_if(
        lines, [&](const std::string& line) { return line.find(variant) != std::string::npos; });
    std::ranges::replace_if(
        row, [](char letter) { return letter < '0' || letter > '9'; }, ' ');
    std::vector<int> numbers;
    for (const std::string_view word : split_words(row)) {
        numbers.push_back(*parse_integer<int>(word));
    }
    return numbers;
}

BOOST_AUTO_TEST_SUITE(coaching, *Lengthy())

BOOST_AUTO_TEST_CASE(a_ladder_is_rated_from_random_play_up) {
    const std::vector<int> elos =
        numbers_in_row(lines_made(train::ratings_maker(), "merrills", "six", 2), "six");
    BOOST_TEST((elos.front() == 0 && std::ranges::is_sorted(elos) && elos.back() > 600), join(elos));
}

BOOST_AUTO_TEST_CASE(a_fit_finds_that_a_lead_wins) {
    const std::vector<int> curves =
        numbers_in_row(lines_made(train::chances_maker(), "oware", "awari", 12), "awari");
    BOOST_REQUIRE(curves.size() == 12U);
    // In the middle game, a lead of six seeds by the network is more often won than not.
    BOOST_TEST((curves[2] > 0 && curves[2] < 600 && curves[3] >= 10));
}

BOOST_AUTO_TEST_CASE(as_many_puzzles_are_found_as_are_asked_for) {
    BOOST_TEST(lines_made(train::seed_puzzles_maker(), "oware", "abapa", 3).size() == 4U);
    BOOST_TEST(lines_made(train::hand_puzzles_maker(), "dominoes", "block", 3).size() == 4U);
    BOOST_TEST(code_of(train::mill_puzzles_maker().make({}, {})) == "bad_argument");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
