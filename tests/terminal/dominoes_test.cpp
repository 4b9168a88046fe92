#include <algorithm>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/state/moment.hpp"
#include "clients/terminal/dominoes/tile_art.hpp"
#include "clients/terminal/screens/framing.hpp"
#include "clients/terminal/screens/turn_loop.hpp"
#include "clients/terminal/screens/views.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/layout.hpp"
#include "games/dominoes/notation.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/terminal/scripted_console.hpp"

namespace parlour::test {
namespace {

std::string drawn(const terminal::Picture& picture) {
    std::string text;
    for (const terminal::TextLine& line : picture.lines()) {
        text += to_bytes(line, {}) + '\n';
    }
    return text;
}

dominoes::Game deal_game(const std::string& seed, int players) {
    return must(dominoes::Game::start({.rules = {.players = players}, .seed = seed}));
}

/// The first two-seat game, always playing its first move, that comes to a position which `is_wanted`.
dominoes::Game find_position(const std::function<bool(const dominoes::Game&)>& is_wanted) {
    for (int seed = 0; seed < 1000; ++seed) {
        for (auto game = deal_game(std::to_string(seed), 2); !game.outcome();
             must(game.play(game.legal_moves().front()))) {
            if (is_wanted(game)) {
                return game;
            }
        }
    }
    throw std::runtime_error("no game comes to such a position");
}

std::string typed_moves(const dominoes::Game& game) {
    std::string lines;
    for (const std::string& move : game.moves()) {
        lines += move + '\n';
    }
    return lines;
}

/// The screens that the seat to move in `played` is shown on that turn, in a hot-seat game with this deck.
std::vector<std::string> screens_of_turn(const dominoes::Game& played, const dominoes::Deck& deck) {
    dominoes::Game game = deal_game(played.setup().seed, played.seats());
    // No game offers a way to stack its deck.
    const_cast<dominoes::Hand&>(game.hands().front()) =
        must(dominoes::Hand::deal(game.settings(), deck, game.turn(), {}));
    std::vector<std::string> keys;
    for (const std::string& move : played.moves()) {
        keys.push_back(":" + move + "\r");
    }
    const std::size_t earlier = keys.size();
    keys.insert(keys.end(), played.legal_moves().size(), down);
    keys.insert(keys.end(), {"v", "h", ":moves\r", escape, ":history\r", escape, ":hand\r", escape,
                             ":scores\r", "t", "board\n"});
    std::size_t next = 0;
    std::vector<std::string> screens;
    ScriptedConsole console(Client::full_terminal(), {120, 40},
                            [&](const Emulator& screen) -> std::optional<std::string> {
                                if (next >= earlier) {
                                    screens.push_back(screen.text());
                                }
                                if (screen.shows("Press a key")) {
                                    return " ";
                                }
                                return next < keys.size() ? std::optional(keys[next++]) : std::nullopt;
                            });
    terminal::Keyboard keyboard(console);
    terminal::Screen screen(console, {});
    const terminal::ClientOptions options{.seating = {.everyone = core::SeatingPlan::Everyone::person}};
    const Scratch state;
    play_game({console, keyboard, screen, options, {{}, core::SavedGames(state.path())}},
              *must(terminal::find_view("dominoes")), {must(find_game("dominoes")), game.clone()});
    return screens;
}

/// The deck with the unplayed tiles of the other hands changed for tiles of the boneyard, if there is a way
/// to do that which the seat to move could not have noticed.
std::optional<dominoes::Deck> swap_unseen(const dominoes::Game& game, const dominoes::Deck& deck,
                                          Random& random) {
    const dominoes::View seen = game.seat_view(game.turn());
    const int dealt = game.seats() * game.settings().hand_size();
    std::vector<int> in_hands;
    std::vector<int> in_boneyard;
    for (int place = 0; place < dominoes::tile_count; ++place) {
        if (contains(seen.unseen(), deck[place])) {
            (place < dealt ? in_hands : in_boneyard).push_back(place);
        }
    }
    random.shuffle(in_hands);
    random.shuffle(in_boneyard);
    dominoes::Deck swapped = deck;
    for (std::size_t index = 0; index < std::min(in_hands.size(), in_boneyard.size()); ++index) {
        std::swap(swapped[in_hands[index]], swapped[in_boneyard[index]]);
    }
    auto hand = must(dominoes::Hand::deal(game.settings(), swapped, game.hands().front().leader(), {}));
    const bool plays = std::ranges::all_of(
        game.moves(), [&](const std::string& move) { return !!hand.play(must(dominoes::parse_play(move))); });
    return plays && swapped != deck && hand.view(game.turn()).events() == seen.events()
               ? std::optional(swapped)
               : std::nullopt;
}

BOOST_FIXTURE_TEST_SUITE(dominoes_view, Client)

BOOST_AUTO_TEST_CASE(tiles_have_three_frames_and_pips_that_turn) {
    using terminal::Pose;
    using terminal::TileMark;
    BOOST_TEST(drawn(draw_tile(6, 3, Pose::lying, TileMark::settled, {})) ==
               "┌───┬───┐\n│●●●│●  │\n│   │ ● │\n│●●●│  ●│\n└───┴───┘\n");
    BOOST_TEST(drawn(draw_tile(2, 2, Pose::standing, TileMark::recent, {.ascii = true})) ==
               "#===#\n#  *#\n#   #\n#*  #\n#===#\n#  *#\n#   #\n#*  #\n#===#\n");
    BOOST_TEST(drawn(draw_tile(1, 0, Pose::lying, TileMark::candidate, {.ascii = true}))
                   .starts_with("+===+===+\n|   |   |\n| * |   |"));
    BOOST_TEST(drawn(draw_tile(6, 4, Pose::compact, TileMark::settled, {})) == "[6|4]\n");
    BOOST_TEST(drawn(draw_tile(6, 4, Pose::compact, TileMark::newest, {})) == "{6|4}\n");
}

BOOST_AUTO_TEST_CASE(no_frame_changes_when_the_other_hands_are_swapped_with_the_boneyard, *Lengthy()) {
    Random random(1);
    int compared = 0;
    for (int players = 2; players <= 4; ++players) {
        dominoes::Game game = deal_game("swap", players);
        const dominoes::Deck deck = dominoes::Shuffle::of("swap", 1, players).deck;
        for (; game.hands().size() == 1; must(game.play(random.pick(game.legal_moves())))) {
            std::optional<dominoes::Deck> swapped;
            for (int attempt = 0; attempt < 200 && !swapped; ++attempt) {
                swapped = swap_unseen(game, deck, random);
            }
            if (swapped && game.moves().size() % 2 == 0) {
                const std::vector<std::string> screens = screens_of_turn(game, deck);
                BOOST_TEST(screens.size() > 12);
                BOOST_TEST(screens == screens_of_turn(game, *swapped), boost::test_tools::per_element());
                ++compared;
            }
        }
    }
    BOOST_TEST(compared >= 10);
}

BOOST_AUTO_TEST_CASE(the_hand_over_shows_only_whose_turn_it_is) {
    const Session session =
        keyed("dominoes --hotseat --seed hidden-seed", {" ", "\r", " ", "u", " ", ":history\r"});
    for (const std::size_t step : {0, 2, 4}) {
        BOOST_TEST(std::ranges::count(session.screens[step], '.') == 2);
        BOOST_TEST(has(session.screens[step], " to play. Press a key"));
    }
    BOOST_TEST(session.screens[0] == session.screens[4]);
    BOOST_TEST(session.screens[0] != session.screens[2]);
    BOOST_TEST(!session.says("hidden-seed"));
}

BOOST_AUTO_TEST_CASE(typed_hot_seat_play_leaves_no_hand_in_the_scrollback) {
    const Session session = keyed("dominoes --hotseat --no-pick --compact", {"\n", "hand\n", "1\n", "\n"});
    BOOST_TEST(session.says("|"));
    BOOST_TEST((has(session.scrollback, "Bye.") && !has(session.scrollback, "|")), session.scrollback);
}

BOOST_AUTO_TEST_CASE(every_table_fits_the_window_the_longest_with_four_arms_included) {
    const terminal::GameView& view = *must(terminal::find_view("dominoes"));
    Random random(2);
    std::size_t longest = 0;
    for (int seed = 0; seed < 400 && (seed < 30 || longest < 27); ++seed) {
        core::Moment now{deal_game(std::to_string(seed), 2 + seed % 3).clone()};
        const GameType& type = *must(find_game("dominoes"));
        const core::Seats seats = core::watched_seats({&type, now.game->clone()});
        for (; dynamic_cast<const dominoes::Game&>(*now.game).hands().size() == 1;
             now = must(now.after(random.pick(now.game->legal_moves())))) {
            const auto layout =
                dominoes::Layout::of(dynamic_cast<const dominoes::Game&>(*now.game).seat_view(Seat::p1));
            const std::size_t tiles = layout.line.size() + layout.up.size() + layout.down.size();
            if (seed >= 30 && tiles < 24) {
                continue;
            }
            longest = layout.up.empty() || layout.down.empty() ? longest : std::max(longest, tiles + 1);
            for (const terminal::Window window : {terminal::Window{80, 24}, terminal::Window{120, 40}}) {
                const core::SeatState state = seat_state(type, now, seats, now.game->turn());
                const terminal::Scene scene{
                    *now.game, now.recent,       state,
                    seats,     now.game->turn(), terminal::within_margins({.window = window})};
                const auto picker = view.picker(*now.game);
                const auto body = [&](const terminal::Picture& story, int rows) {
                    return picker->draw(scene, story, rows);
                };
                const terminal::Picture frame = compose(
                    {"title", body, {"a note"}, {{std::string(70, 'k'), ""}, {"more keys", ""}}}, scene);
                BOOST_REQUIRE_MESSAGE(frame.width() < window.width && frame.height() == window.height &&
                                          !has(drawn(frame), "too small"),
                                      drawn(frame));
            }
        }
    }
    BOOST_TEST(longest >= 27);
}

BOOST_AUTO_TEST_CASE(a_tile_is_typed_in_several_ways_and_the_arm_is_asked_for_only_when_it_matters) {
    const auto two_arms = [](bool is_alike) {
        return find_position([=](const dominoes::Game& game) {
            const dominoes::View view = game.seat_view(game.turn());
            const auto plays = view.plays();
            return plays.size() == 2 && plays[0].tile == plays[1].tile &&
                   plays[1].arm == dominoes::Arm::right &&
                   (is_alike ? game.moves().size() == 1 &&
                                   view.table().face(plays[0].arm) == view.table().face(plays[1].arm)
                             : view.table().face(plays[0].arm) != view.table().face(plays[1].arm));
        });
    };
    const auto reply = [&](const dominoes::Game& game, const std::string& lines) {
        const std::string output =
            piped("dominoes --hotseat --compact --seed " + game.setup().seed, typed_moves(game) + lines)
                .output;
        return output.substr(output.rfind("> " + lines.substr(0, lines.find('\n') + 1)));
    };
    const dominoes::Game game = two_arms(false);
    const std::string tile = game.legal_moves().front().substr(0, 3);
    const std::string digits{tile[2], tile[0]};
    for (const std::string& lines : {tile + "@R\n", tile + " r\n", digits + "r\n", digits + "\nr\n",
                                     std::string("2\n"), std::string("#2\n")}) {
        BOOST_TEST(has(reply(game, lines + "\n"), "played " + tile + " on R"), lines);
    }
    BOOST_TEST(has(reply(game, tile + "\n"), tile + " can go on L or R. Which arm?"));
    BOOST_TEST(has(reply(game, "u\n"), "'u' is no move or command"));
    BOOST_TEST(has(reply(game, "#12\n"), "runs from 1 to 2"));
    const dominoes::Game alike = two_arms(true);
    BOOST_TEST(has(reply(alike, alike.legal_moves().front().substr(0, 3) + "\n\n"), " on L"));
}

BOOST_AUTO_TEST_CASE(undo_stops_at_a_persons_draw_and_at_a_new_hand) {
    const dominoes::Game drew = find_position([](const dominoes::Game& game) {
        return !game.hands().back().events().empty() &&
               game.hands().back().events().back().kind == dominoes::Event::Kind::draw;
    });
    const Session after_draw =
        piped("dominoes --hotseat --seed " + drew.setup().seed, typed_moves(drew) + "undo\n");
    BOOST_TEST(after_draw.says("There is nothing to take back. A tile has been drawn"));
    BOOST_TEST(after_draw.count("A tile has been drawn") == 2);
    const dominoes::Game dealt =
        find_position([](const dominoes::Game& game) { return game.hands().size() == 2; });
    const Session after_deal =
        piped("dominoes --hotseat --seed " + dealt.setup().seed, typed_moves(dealt) + "undo\n");
    BOOST_TEST(after_deal.says("There is nothing to take back. A new hand"));
    BOOST_TEST(after_deal.says(" won the hand, and scored "));
}

BOOST_AUTO_TEST_CASE(a_bots_draw_is_no_bar_to_undo_and_its_tiles_are_not_named) {
    const dominoes::Game drew = find_position([](const dominoes::Game& game) {
        return game.moves().size() == 1 && game.turn() == Seat::p2 &&
               game.hands().back().events().size() == 2;
    });
    const Session session = piped("dominoes --level 1 --seed " + drew.setup().seed, "1\nhistory\nundo\n");
    BOOST_TEST(session.count("Seat 2 drew 1 tile.") == 2);
    BOOST_TEST(session.says("Taken back."));
}

BOOST_AUTO_TEST_CASE(a_click_plays_a_tile) {
    const dominoes::Game game = deal_game("click", 2);
    const std::string tile = game.legal_moves()[2].substr(0, 3);
    int step = 0;
    const Session session = keyed("dominoes --hotseat --seed click",
                                  [&](const Emulator& screen) -> std::optional<std::string> {
                                      if (++step == 2) {
                                          return click_at(screen.find(tile + " "));
                                      }
                                      return step < 4 ? std::optional(" ") : std::nullopt;
                                  },
                                  {120, 40});
    BOOST_TEST(has(session.screens.back(), "led " + tile));
}

BOOST_AUTO_TEST_CASE(the_table_wraps_at_the_width_given) {
    BOOST_TEST(piped("dominoes --bot-vs-bot --level 1 --seed 1 --target 50 --ascii --compact --width 30")
                   .says("]~\n"));
    BOOST_TEST(!piped("dominoes --bot-vs-bot --level 1 --seed 1 --target 50 --ascii --compact --width 200")
                    .says("~"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
