#include <boost/test/unit_test.hpp>

#include "tests/games/dominoes/fixtures.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::dominoes {
namespace {

using test::code_of;
using test::must;

/// Each tile's place is worked out from a different source: the hands, the events, the stock and the deck.
std::vector<Tile> tiles_everywhere(const Game& game) {
    const Hand& hand = game.hands().back();
    std::vector<Tile> tiles(hand.now().stock.tiles().begin(), hand.now().stock.tiles().end());
    for (const Tiles held : hand.now().hands) {
        std::ranges::copy(listed(held), std::back_inserter(tiles));
    }
    for (const Event& event : hand.events()) {
        if (event.kind == Event::Kind::play) {
            tiles.push_back(event.play().tile);
        }
    }
    const Deck deck =
        Shuffle::of(game.setup().seed, static_cast<int>(game.hands().size()), game.seats()).deck;
    tiles.insert(tiles.end(), deck.end() - game.settings().reserve, deck.end());
    return tiles;
}

bool agrees_with(const View& view, const Position& truth) {
    bool agrees = view.hand() == truth.hands[view.seat()] && view.turn() == truth.turn &&
                  view.scores() == truth.scores && view.table().key() == truth.table.key() &&
                  view.drawable() == std::ssize(truth.stock.tiles());
    for (const Seat seat : view.settings().each_seat()) {
        agrees = agrees && view.hand_size(seat) == size_of(truth.hands[seat]);
    }
    return agrees;
}

Game finished_game(const Rules& rules, const std::string& seed) {
    Game game = must(Game::start({.rules = rules, .seed = seed}));
    while (!game.outcome()) {
        must(game.play(game.legal_moves().back()));
    }
    return game;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(whole_games)

BOOST_AUTO_TEST_CASE(all_28_tiles_are_always_somewhere) {
    for (const Rules& rules : every_form()) {
        int faults = 0;
        each_turn(rules, test::sample_size(1000), [&](const Game& game) {
            const std::vector<Tile> tiles = tiles_everywhere(game);
            Tiles found = 0;
            std::ranges::for_each(tiles, [&](Tile tile) { found |= only(tile); });
            faults += tiles.size() == tile_count && found == all_tiles ? 0 : 1;
        });
        BOOST_TEST(faults == 0, name_of(rules));
    }
}

BOOST_AUTO_TEST_CASE(a_view_agrees_with_the_game_and_survives_its_text) {
    Random random(1);
    for (const Rules& rules : every_form()) {
        each_turn(rules, test::sample_size(40), [&](const Game& game) {
            const Seat seat = seat_at(random.below(game.seats()));
            const View view = must(view_from(game.view(seat)));
            BOOST_TEST_REQUIRE(to_text(view) == game.view(seat));
            BOOST_TEST_REQUIRE((view.settings() == game.settings()));
            BOOST_TEST_REQUIRE(agrees_with(view, game.hands().back().now()), to_text(view));
            BOOST_TEST_REQUIRE(join(to_texts(view.plays())) ==
                               (seat == game.turn() ? join(game.legal_moves()) : ""));
        });
    }
}

BOOST_AUTO_TEST_CASE(each_hand_follows_from_the_last) {
    for (const Rules& rules : every_form()) {
        const Game game = finished_game(rules, "leaders");
        for (std::size_t index = 1; index < game.hands().size(); ++index) {
            const Hand& last = game.hands()[index - 1];
            const Summary summary = last.summary().value();
            Seat leader = game.settings().next(last.leader());
            if (game.settings().lead == LaterLead::out) {
                const Seat lot = Shuffle::of("leaders", static_cast<int>(index) + 1, game.seats()).lot;
                leader = summary.ending == Ending::out ? last.events().back().seat : lot;
            }
            BOOST_TEST((game.hands()[index].leader() == leader));
            BOOST_TEST((game.hands()[index].view(Seat::p1).start().scores == summary.scores));
            BOOST_TEST(std::ranges::max(summary.scores) < game.settings().target);
            BOOST_TEST((last.view(Seat::p2).summary() == summary));
        }
        const Outcome outcome = game.outcome().value();
        BOOST_TEST(outcome.reason == "target");
        BOOST_TEST(game.scores()[index_of(outcome.winner.value())] >= game.settings().target);
        BOOST_TEST(game.legal_moves().empty());
    }
}

BOOST_AUTO_TEST_CASE(ties_share_a_place_and_a_resigner_comes_last) {
    Scores scores;
    scores[Seat::p2] = scores[Seat::p3] = 200;
    const Outcome tie = outcome_by(scores, must(Settings::of({.players = 3})), "target");
    BOOST_TEST(join(tie.places) == "3 1 1");
    BOOST_TEST(tie.result() == "draw");

    Game game = must(Game::start({.rules = {.players = 4, .teams = true}}));
    must(game.resign(Seat::p3));
    BOOST_TEST(join(game.outcome().value().places) == "2 1 2 1");
    BOOST_TEST(game.outcome().value().result() == "p2win");
    BOOST_TEST(code_of(game.resign(Seat::p1)) == "game_over");
    BOOST_TEST(code_of(must(Game::start({})).resign(Seat::p3)) == "bad_value");
}

BOOST_AUTO_TEST_CASE(a_refused_play_has_its_code_and_changes_nothing) {
    // Seat 1 leads from 6-3 1-1 6-0 1-0 2-0 6-5 5-1 5-3 4-3.
    Game game = must(Game::start({.seed = "parlour"}));
    BOOST_TEST(code_of(game.play("6-3@R")) == "arm_closed");
    must(game.play("3-6@l"));
    const std::string before = game.view(Seat::p2);
    for (const auto& [move, code] : {std::pair{"6-1", "not_a_move"},
                                     {"7-1@L", "not_a_move"},
                                     {"P", "not_a_move"},
                                     {"6-1@X", "not_a_move"},
                                     {"", "not_a_move"},
                                     {"6-5@L", "tile_not_held"},
                                     {"6-1@R", "end_mismatch"},
                                     {"6-1@U", "arm_closed"}}) {
        BOOST_TEST(code_of(game.play(move)) == code);
    }
    BOOST_TEST(game.view(Seat::p2) == before);
    BOOST_TEST(join(game.moves()) == "6-3@L");
    BOOST_TEST(code_of(game.seat_view(Seat::p1).check(must(parse_play("6-5@L")))) == "not_your_turn");
    BOOST_TEST(code_of(finished_game({}, "over").play("nonsense")) == "game_over");
}

BOOST_AUTO_TEST_CASE(settings_have_their_defaults_and_their_limits) {
    std::vector<std::string> defaults;
    for (const Rules& rules : every_form()) {
        const Settings settings = must(Settings::of(rules));
        defaults.push_back(fmt::format("{}/{}/{}", settings.hand_size(), settings.target, settings.reserve));
    }
    BOOST_TEST(
        join(defaults) ==
        "9/250/0 7/200/0 5/200/0 5/200/0 7/100/2 7/100/2 6/100/2 6/100/2 7/100/14 5/61/13 5/61/8 5/61/8");
    for (const Rules& rules : {Rules{.variant = "abapa"},
                               {.repetitions = 2},
                               {.players = 1},
                               {.players = 5},
                               {.teams = true},
                               {.target = 0},
                               {.reserve = -1},
                               {.reserve = 11}}) {
        BOOST_TEST(code_of(Game::start({.rules = rules})) == "bad_value");
    }
    BOOST_TEST(code_of(Game::start({.position = "6-6"})) == "bad_position");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
