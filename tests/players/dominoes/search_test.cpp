#include "search/hidden/search.hpp"

#include <cmath>
#include <cstdlib>
#include <functional>
#include <new>
#include <numeric>

#include <boost/test/unit_test.hpp>

#include "base/cpu.hpp"
#include "players/dominoes/determinizer.hpp"
#include "players/dominoes/full_strength.hpp"
#include "tests/games/dominoes/fixtures.hpp"

namespace {
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): `operator new` has nowhere else.
thread_local std::size_t allocations = 0;
}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace parlour::dominoes {
namespace {

using test::must;

World world_of(const Game& game) {
    World world{game.hands().back().now(), {}, &Policy::of(game.settings())};
    for (const Event& event : game.hands().back().events()) {
        world.common.played |= event.kind == Event::Kind::play ? only(event.play().tile) : 0;
    }
    return world;
}

/// The worth to the first of two sides, by trying every legal play and every draw.
double plain_worth(const Position& position, Tiles boneyard) {
    if (position.ending) {
        const Tiles unplayed =
            std::accumulate(position.hands.begin(), position.hands.end(), boneyard, std::bit_or());
        return World{position, {.played = all_tiles & ~unplayed}}.payoff().worth[0];
    }
    const auto unseen = [](const Event& /*event*/) {};
    std::vector<double> worths;
    if (position.playable() == 0 && position.stock.empty()) {
        Position next = position;
        next.find_player(unseen);
        return plain_worth(next, boneyard);
    }
    if (position.playable() == 0) {
        for (const Tile tile : listed(boneyard)) {
            Position next = position;
            next.stock.draw();
            next.hands[next.turn] |= only(tile);
            worths.push_back(plain_worth(next, boneyard & ~only(tile)));
        }
        return std::accumulate(worths.begin(), worths.end(), 0.0) / static_cast<double>(worths.size());
    }
    for (const Play play : position.table.plays(position.playable())) {
        Position next = position;
        next.lay(play, unseen);
        worths.push_back(plain_worth(next, boneyard));
    }
    return position.settings.is_same_side(Seat::p1, position.turn) ? std::ranges::max(worths)
                                                                   : std::ranges::min(worths);
}

/// The first player enters a game in which a coin that it cannot see is tossed. It may then take a
/// sure 3 or call the coin for 4. The usual move calls; a search that saw the coin would call rightly.
struct CoinWorld {
    enum class Move : std::uint8_t { enter, take, call_heads, call_tails };

    bool is_heads = false;
    Move last = Move::enter;

    bool is_over() const { return last != Move::enter; }
    static std::size_t player() { return 0; }
    static std::size_t side() { return 0; }
    static std::uint64_t information() { return 1; }
    static bool has_choice() { return true; }
    static Move usual_move() { return Move::call_heads; }
    static std::array<search::Candidate<Move>, 3> options() {
        return {{{Move::call_heads, search::certain / 2},
                 {Move::call_tails, search::certain / 2},
                 {Move::take, 0}}};
    }
    void play(Move move) { last = move; }
    search::Payoff payoff() const {
        const std::array values{0, 3000, is_heads ? 4000 : 0, is_heads ? 0 : 4000};
        const int value = values[static_cast<std::size_t>(last)];
        return {{value}, {value}};
    }
};

struct CoinDeterminizer {
    static CoinWorld next(Random& random, search::Nodes& /*nodes*/) { return {random.below(2) == 0}; }
    static bool has_few_worlds() { return true; }
};

int score_of_entering(std::span<std::byte> memory) {
    const std::array moves{CoinWorld::Move::enter};
    const std::vector<int> no_bonuses(moves.size());
    search::Sampler sampler(CoinDeterminizer{}, moves, no_bonuses, search::longest_play, 1, memory);
    search::Control control({.nodes = 200'000});
    search::Pacer pacer(control);
    const std::vector<std::size_t> first{0};
    while (sampler.sample(&first, &pacer)) {
    }
    return sampler.results().score(0);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(searching)

BOOST_AUTO_TEST_CASE(the_greedy_play_scores_most_and_then_is_heaviest) {
    std::vector<Rules> forms = every_form();
    std::ranges::copy(house_forms(), std::back_inserter(forms));
    for (const Rules& rules : forms) {
        each_turn(rules, 30, [](const Game& game) {
            const Position& now = game.hands().back().now();
            const Play expected = std::ranges::max(now.table.plays(now.playable()), {}, [&](Play play) {
                Position next = now;
                int points = 0;
                next.lay(play, [&points](const Event& event) { points = event.points; });
                return std::pair(points, play.tile);
            });
            BOOST_TEST_REQUIRE(to_text(greedy_play(now)) == to_text(expected));
        });
    }
}

BOOST_AUTO_TEST_CASE(a_play_out_allocates_nothing) {
    const View view = must(Game::start({})).seat_view(Seat::p1);
    const Deals deals = must(Deals::of(view));
    Determinizer determinizer(view, deals);
    Random random(1);
    search::Nodes nodes = 0;
    const std::size_t before = allocations;
    for (int guess = 0; guess < 100; ++guess) {
        World world = determinizer.next(random, nodes);
        Position greedy = world.position;
        nodes += play_out_greedily(greedy, tile_count);
        while (!world.is_over()) {
            world.play(world.usual_move());
        }
    }
    const std::size_t after = allocations;
    BOOST_TEST(before > 0U);
    BOOST_TEST(after == before);
    BOOST_TEST(nodes > 1000);
}

BOOST_AUTO_TEST_CASE(a_play_out_through_the_trees_allocates_nothing) {
    const Game game = must(Game::start({}));
    const View view = game.seat_view(game.turn());
    const Deals deals = must(Deals::of(view));
    const std::vector<Play> plays = view.plays();
    const std::vector<std::size_t> tried{0, 1};
    std::vector<std::byte> memory(std::size_t{1} << 16);
    const std::vector<int> no_bonuses(plays.size());
    search::Sampler sampler(Determinizer(view, deals), plays, no_bonuses, search::longest_play, 1, memory);
    search::Control control({.nodes = 100'000});
    search::Pacer pacer(control);
    // The first world sizes the list of results.
    BOOST_TEST_REQUIRE(sampler.sample(&tried, &pacer));
    const std::size_t before = allocations;
    while (sampler.sample(&tried, &pacer)) {
    }
    const std::size_t after = allocations;
    BOOST_TEST(after == before);
    BOOST_TEST(sampler.results().worlds() > 1000);
    BOOST_TEST((memory != std::vector<std::byte>(memory.size())));
}

BOOST_AUTO_TEST_CASE(the_policy_cannot_see_the_other_hands) {
    Random random(1);
    for (const Rules& rules : every_form()) {
        each_turn(rules, 5, [&](const Game& game) {
            const View view = game.seat_view(game.turn());
            const Deals deals = must(Deals::of(view));
            search::Nodes nodes = 0;
            const World guess = Determinizer(view, deals).next(random, nodes);
            const World truth{game.hands().back().now(), guess.common, guess.policy};
            BOOST_TEST_REQUIRE(to_text(guess.usual_move()) == to_text(truth.usual_move()));
            BOOST_TEST_REQUIRE(guess.information() == truth.information());
            const auto rows_in = [play = truth.usual_move()](const World& world) {
                const NetworkPolicy network(built_in_network(), InstructionSet::portable,
                                            world.position.settings);
                return network.inputs_for(play, world.position, world.common).rows;
            };
            BOOST_TEST_REQUIRE(rows_in(guess) == rows_in(truth));
        });
    }
}

BOOST_AUTO_TEST_CASE(the_solver_agrees_with_trying_everything) {
    int with_draws = 0;
    for (const Rules& rules : every_form()) {
        each_turn(rules, rules.players == 2 || rules.teams ? 3 : 0, [&](const Game& game) {
            const World world = world_of(game);
            const auto stock = std::ssize(world.position.stock.tiles());
            Tiles boneyard = 0;
            for (const Tile tile : world.chances()) {
                boneyard |= only(tile);
            }
            if (tile_count - size_of(world.common.played | boneyard) + 2 * stock > 9) {
                return;
            }
            with_draws += stock > 0 ? 1 : 0;
            search::Control control({});
            search::Pacer pacer(control);
            search::Solver<World, portable::Cpu> solver(pacer, 1'000'000'000, search::longest_play);
            const Play play = world.usual_move();
            Position next = world.position;
            next.lay(play, [](const Event& /*event*/) {});
            // The solver rounds each average to a whole number.
            BOOST_TEST_REQUIRE(std::abs(solver.solve(world, play).value().payoff.worth[0] -
                                        plain_worth(next, boneyard)) <= 3 * stock);
        });
    }
    BOOST_TEST(with_draws > 10);
}

BOOST_AUTO_TEST_CASE(the_tree_improves_on_the_usual_move_without_seeing_the_guess) {
    std::vector<std::byte> memory(1024);
    BOOST_TEST(std::abs(score_of_entering(memory) - 3000) < 100);
    BOOST_TEST(std::abs(score_of_entering({}) - 2000) < 100);
    BOOST_TEST(std::abs(score_of_entering(std::span(memory).first(100)) - 2000) < 100);
}

BOOST_AUTO_TEST_CASE(winning_chances_follow_the_scores_and_the_target) {
    const auto chance = [](int own, int other, int target) {
        Scores scores;
        scores[Seat::p1] = own;
        scores[Seat::p2] = other;
        return winning_chances(scores, {.target = target}, usual_pace({}))[0];
    };
    BOOST_TEST(chance(40, 40, 250) == search::whole_game / 2);
    BOOST_TEST(chance(250, 245, 250) == search::whole_game);
    BOOST_TEST(chance(245, 250, 250) == 0);
    BOOST_TEST(chance(230, 200, 250) > chance(30, 0, 250));
    BOOST_TEST(chance(30, 0, 250) > chance(30, 0, highest_target));
    for (int own = 1; own < 250; ++own) {
        BOOST_TEST_REQUIRE(chance(own, 120, 250) > chance(own - 1, 120, 250));
    }
}

BOOST_AUTO_TEST_CASE(the_side_that_will_lead_has_the_better_chance) {
    const Settings settings = must(Settings::of({}));
    BOOST_TEST(winning_chances({}, settings, pace_of(settings), Seat::p1)[0] > search::whole_game * 51 / 100);
    BOOST_TEST(winning_chances({}, settings, pace_of(settings))[0] == search::whole_game / 2);
}

BOOST_AUTO_TEST_CASE(a_presumption_decides_a_race_until_the_samples_outweigh_it) {
    search::Race race(2);
    race.presume(std::array<std::int64_t, 2>{0, 25}, 1);
    const std::array<search::Race::Trial, 2> first_gains_ten{{{0, 10, 0}, {1, 0, 0}}};
    for (const std::size_t leader : {1U, 1U, 0U}) {
        race.record(first_gains_ten);
        BOOST_TEST(race.ranking().front() == leader);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
