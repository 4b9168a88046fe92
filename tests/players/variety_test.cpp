#include <set>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/players/thinking.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour {
namespace {

constexpr auto board_games = std::to_array<std::string_view>({"merrills", "oware"});

/// The game that a player has as p2 against someone who always chooses in the same way. As in the
/// client, full strength has its book.
std::string game_against_a_habit(std::string_view name, const players::SearchOptions& options) {
    const auto game = test::must(test::must(find_game(name))->start({}));
    while (!game->outcome()) {
        const auto player = test::seated(name, game->view(game->turn()));
        const players::SearchOptions mover =
            game->turn() == Seat::p2 ? options : players::SearchOptions{.level = 3};
        const search::Limits limits{.nodes = mover.is_full_strength() ? 10'000 : 1'000'000};
        const auto from_book =
            mover.is_full_strength() ? player->book_move(game->legal_moves(), mover) : std::nullopt;
        test::must(game->play(from_book ? *from_book : test::think(*player, mover, limits).move()));
    }
    return join(game->moves());
}

std::size_t games_over_seeds(std::string_view name, players::SearchOptions options, int seeds) {
    std::set<std::string> games;
    for (int seed = 0; seed < seeds; ++seed) {
        options.seed = std::to_string(seed);
        games.insert(game_against_a_habit(name, options));
    }
    return games.size();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(variety)

BOOST_TEST_DECORATOR(*test::Lengthy())
BOOST_DATA_TEST_CASE(ten_seeds_give_eight_games, board_games* boost::unit_test::data::xrange(6), game,
                     level) {
    BOOST_TEST(games_over_seeds(game, {.level = level, .variety = 50}, 10) >= 8U);
}

BOOST_DATA_TEST_CASE(without_it_the_strong_levels_ignore_the_seed, board_games, game) {
    BOOST_TEST(games_over_seeds(game, {.level = 3}, 3) == 1U);
}

BOOST_AUTO_TEST_CASE(it_gives_away_no_more_than_its_margin) {
    const auto player = test::seated("oware", "startpos moves FfEbCe");
    const int best = test::think(*player, {.level = 3}).score();
    std::set<int> losses;
    for (int seed = 0; seed < 40; ++seed) {
        const players::SearchOptions options{.level = 3, .seed = std::to_string(seed), .variety = 100};
        losses.insert(best - test::think(*player, options).score());
    }
    BOOST_TEST(*losses.begin() == 0);
    BOOST_TEST(*losses.rbegin() <= 60);
}

BOOST_AUTO_TEST_CASE(a_merrills_level_gives_little_away_in_the_opening) {
    for (const std::string_view opening : {"startpos moves d6 f4", "startpos moves d6 f4 b4 d2 g4 d7"}) {
        const auto player = test::seated("merrills", opening);
        const int best = test::think(*player, {.level = 3}).score();
        for (int seed = 0; seed < test::sample_size(60); ++seed) {
            const players::SearchOptions options{.level = 3, .seed = std::to_string(seed), .variety = 50};
            BOOST_TEST(best - test::think(*player, options).score() <= 5);
        }
    }
}

BOOST_AUTO_TEST_CASE(it_never_hides_a_win) {
    const auto player = test::seated("merrills", "fen WW.BBB..W.....W......... w 0 0 0 4");
    for (int seed = 0; seed < 24; ++seed) {
        const players::SearchOptions options{.level = seed % 6, .seed = std::to_string(seed), .variety = 100};
        BOOST_TEST(test::think(*player, options, {.depth = 4}).move().starts_with("g4-g7x"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
