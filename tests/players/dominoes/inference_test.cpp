#include <cstdint>
#include <string>

#include <boost/test/unit_test.hpp>

#include "players/dominoes/determinizer.hpp"
#include "players/dominoes/full_strength.hpp"
#include "tests/games/dominoes/fixtures.hpp"

namespace parlour::dominoes {
namespace {

using test::must;

/// After 6-4, the 6-1 would score 5. The 6-3 makes 7.
constexpr std::string_view five_let_go =
    "view players 2 seat 1 leader 1 hand 6-4,0-0,1-0,2-0,3-0,1-1,2-1,3-1,2-2 moves 6-4@L 6-3@L";

NetworkPolicy network_for(const View& view) {
    return {built_in_network(), best_instruction_set(), view.settings()};
}

/// The share of guesses in which seat 2 holds any of the tiles.
double belief_in(Tiles tiles, Determinizer determinizer) {
    constexpr int guesses = 4000;
    Random random(1);
    search::Nodes nodes = 0;
    int held = 0;
    for (int guess = 0; guess < guesses; ++guess) {
        held += (determinizer.next(random, nodes).position.hands[Seat::p2] & tiles) != 0 ? 1 : 0;
    }
    return static_cast<double>(held) / guesses;
}

Tiles spurned_in(std::string_view text) {
    const View view = must(view_from(text));
    const Deals deals = must(Deals::of(view));
    return Likelihood(view, deals).common().spurned[Seat::p2];
}

}  // namespace

BOOST_AUTO_TEST_SUITE(inference)

BOOST_AUTO_TEST_CASE(points_let_go_make_a_tile_less_likely_but_not_impossible) {
    const View view = must(view_from(five_let_go));
    const Deals deals = must(Deals::of(view));
    const NetworkPolicy network = network_for(view);
    const Determinizer by_policy(view, deals);
    Determinizer by_network(view, deals);
    by_network.use(network, {}, pace_of(view.settings()));
    for (const Determinizer& determinizer : {by_policy, by_network}) {
        const double belief = belief_in(tiles_from("6-1"), determinizer);
        BOOST_TEST(belief < 0.75 * belief_in(tiles_from("5-3"), determinizer));
        BOOST_TEST(belief > 0.02);
    }
}

BOOST_AUTO_TEST_CASE(a_tile_that_would_have_scored_is_spurned_until_its_seat_keeps_a_draw) {
    BOOST_TEST(spurned_in(five_let_go) == tiles_from("6-1"));
    const std::string later = std::string(five_let_go) + " 3-0@L";
    BOOST_TEST((spurned_in(later + " D 5-4@R") & tiles_from("6-1")) != 0U);
    BOOST_TEST((spurned_in(later + " D D 5-4@R") & tiles_from("6-1")) == 0U);
}

BOOST_AUTO_TEST_CASE(a_likelihood_that_is_taken_up_again_equals_a_fresh_one) {
    int resumed = 0;
    each_turn({}, 2, [&](const Game& game) {
        const View view = game.seat_view(game.turn());
        const Deals deals = must(Deals::of(view));
        const NetworkPolicy network = network_for(view);
        Likelihood fresh(view, deals);
        fresh.use(network, {});
        Likelihood used = fresh;
        search::Nodes nodes = 0;
        const std::uint64_t deal = deals.count() / 2;
        // The first may share the other's place in memory.
        used.of(deal % 8192, 0, nodes);
        const std::uint64_t part = used.of(deal, std::uint64_t{1} << 62, nodes);
        const std::uint64_t whole = used.of(deal, 0, nodes);
        BOOST_TEST_REQUIRE(whole == fresh.of(deal, 0, nodes));
        resumed += whole < part ? 1 : 0;

        const search::Nodes before = nodes;
        BOOST_TEST_REQUIRE(used.of(deal, 0, nodes) == whole);
        BOOST_TEST_REQUIRE(nodes == before);
    });
    BOOST_TEST(resumed > 10);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
