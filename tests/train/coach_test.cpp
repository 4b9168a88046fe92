#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "tests/support/results.hpp"
#include "tests/support/sanitizers.hpp"
#include "tools/train/coach/isotonic.hpp"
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
    const std::vector<std::string> lines = lines_made(train::chances_maker(), "oware", "awari", 60);
    const auto row = std::ranges::find_if(
        lines, [](const std::string& line) { return line.find("awari") != std::string::npos; });
    const std::vector<int> middle_game = numbers_in_row({row[2]}, "{");
    BOOST_REQUIRE(middle_game.size() == players::ChanceCurve::wins.size());
    // A lead of six seeds by the network is more often won than not.
    BOOST_TEST((middle_game[6] > 0 && middle_game[6] < 600), join(middle_game));
}

BOOST_AUTO_TEST_CASE(a_curve_follows_leads_that_hold_but_seldom_win) {
    const auto truth = [](int score) {
        return std::clamp(score, 0, 200) + std::clamp(4 * (score - 600), 0, 800);
    };
    train::WinCounts counts;
    Random random(1);
    for (int position = 0; position < 200'000; ++position) {
        const int score = static_cast<int>(random.below(2000)) - 1000;
        counts[score].positions += 1;
        counts[score].wins += static_cast<int>(random.below(1000)) < truth(score) ? 1 : 0;
    }
    const players::ChanceCurve curve = train::fit_curve(counts);
    for (const int score : {-500, 50, 150, 700, 750, 900}) {
        BOOST_TEST(std::abs(curve.at(score).win - truth(score)) < 50, score);
    }
    BOOST_TEST(curve.at(500).win < 350);
}

BOOST_AUTO_TEST_CASE(as_many_puzzles_are_found_as_are_asked_for) {
    BOOST_TEST(lines_made(train::seed_puzzles_maker(), "oware", "abapa", 3).size() == 4U);
    BOOST_TEST(lines_made(train::hand_puzzles_maker(), "dominoes", "block", 3).size() == 4U);
    BOOST_TEST(code_of(train::mill_puzzles_maker().make({}, {})) == "bad_argument");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
