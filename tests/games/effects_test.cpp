#include <algorithm>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "tests/support/results.hpp"

namespace parlour {
namespace {

using test::must;

std::unique_ptr<Referee> started(std::string_view game, const Setup& setup = {}) {
    return must(must(find_game(game))->start(setup));
}

/// The points that the effects give a seat, in a game without teams.
int points_in(const Effects& done, Seat seat) {
    const auto* const captured = find_effect<effects::SeedsCaptured>(done);
    const auto* const played = find_effect<effects::TilePlayed>(done);
    const auto* const ended = find_effect<effects::HandEnded>(done);
    int points = captured != nullptr && captured->seat == seat ? captured->seeds : 0;
    points += played != nullptr && played->seat == seat ? played->points : 0;
    for (const Effect& effect : done) {
        const auto* const swept = std::get_if<effects::RowSwept>(&effect);
        points += swept != nullptr && swept->seat == seat ? swept->seeds : 0;
    }
    return points + (ended != nullptr ? ended->seats[index_of(seat)].points : 0);
}

BOOST_AUTO_TEST_SUITE(move_effects)

BOOST_AUTO_TEST_CASE(a_man_moves_closes_a_mill_and_takes_in_that_order) {
    const auto game = started("merrills", {.position = "WW.B.B.W......W...B....B w 0 0 0 40"});
    const Effects done = must(game->foresee("g4-g7xf6"));
    BOOST_REQUIRE(done.size() == 3);
    BOOST_TEST(std::get<effects::ManMoved>(done[0]).from == "g4");
    BOOST_TEST(join(std::get<effects::MillClosed>(done[1]).points) == "a7 d7 g7");
    BOOST_TEST(std::get<effects::ManTaken>(done[2]).point == "f6");
    BOOST_TEST(test::code_of(game->foresee("g4-g7")) == "must_remove");
    BOOST_TEST(game->last_effects({}).empty());
}

BOOST_AUTO_TEST_CASE(seeds_are_followed_house_by_house) {
    const Effects lap = must(started("oware", {.position = "12-4-4-4-4-4-4-4-4-4-0-0-0-0-S"})->foresee("A"));
    BOOST_TEST(join(std::get<effects::SeedsSown>(lap[0]).houses, "") == "BCDEFabcdefB");
    const Effects slam =
        must(started("oware", {.position = "5-0-0-0-0-2-1-2-0-0-0-0-18-20-S"})->foresee("F"));
    BOOST_TEST(join(std::get<effects::CaptureForfeited>(slam.at(1)).houses) == "a b");
}

BOOST_AUTO_TEST_CASE(the_effects_of_a_whole_game_add_up_to_its_scores) {
    Random random(1);
    for (int round = 0; round < 40; ++round) {
        const auto game =
            round % 2 == 0
                ? started("oware")
                : started("dominoes", {.rules = {.players = 2 + round % 3}, .seed = std::to_string(round)});
        std::vector<int> scores(game->seats());
        while (!game->outcome()) {
            must(game->play(random.pick(game->legal_moves())));
            for (std::size_t index = 0; index < scores.size(); ++index) {
                scores[index] += points_in(game->last_effects({}), seat_at(index));
            }
        }
        BOOST_TEST(scores == game->scores());
    }
}

BOOST_AUTO_TEST_CASE(only_the_seat_that_draws_a_tile_is_told_it_and_no_draw_is_foreseen) {
    const auto game = started("dominoes", {.seed = "draws"});
    int draws = 0;
    while (!game->outcome()) {
        const std::string move = game->legal_moves().front();
        BOOST_TEST(must(game->foresee(move)).size() == 1);
        must(game->play(move));
        for (const std::optional<Seat> viewer : {std::optional<Seat>(), {Seat::p1}, {Seat::p2}}) {
            const Effects done = game->last_effects(viewer);
            if (const auto* const drawn = find_effect<effects::TilesDrawn>(done)) {
                BOOST_TEST(std::ssize(drawn->tiles) == (viewer == drawn->seat ? drawn->count : 0));
                ++draws;
            }
        }
    }
    BOOST_TEST(draws > 0);
}

BOOST_AUTO_TEST_CASE(every_game_can_be_forfeited_and_only_merrills_agreed_drawn) {
    for (const GameType& type : game_types()) {
        const auto game = started(type.name);
        BOOST_TEST(game->allows_draw_offers() == (type.name == "merrills"));
        BOOST_TEST(test::code_of(game->offer_draw(Seat::p1)) ==
                   (type.name == "merrills" ? "ok" : "no_draws"));
        must(game->forfeit(Seat::p1, "timeout"));
        BOOST_TEST((game->outcome()->winner == Seat::p2 && game->outcome()->reason == "timeout"));
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour
