#include <set>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "games/merrills/game.hpp"
#include "tests/core/sessions.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::test {
namespace {

using core::Reason;

std::unique_ptr<Referee> after_move(const Referee& game, std::string_view move) {
    std::unique_ptr<Referee> next = game.clone();
    must(next->play(move));
    return next;
}

/// By the position, and not by the effects that the reasons are made from.
int gain_by(const Referee& game, const std::string& move) {
    const auto next = after_move(game, move);
    if (const auto* const mills = dynamic_cast<const merrills::Game*>(next.get())) {
        return mills->turns().back().mills_closed;
    }
    const auto store = [seat = index_of(game.turn())](const Referee& each) {
        const std::string position = *each.position();
        return *parse_integer<int>(split(position, '-')[12 + seat]);
    };
    return store(*next) - store(game);
}

int most_gain(const Referee& game) {
    int most = 0;
    for (const std::string& move : game.legal_moves()) {
        most = std::max(most, gain_by(game, move));
    }
    return most;
}

bool gains_after_any_reply(const Referee& game, int amount) {
    return amount > 0 && !game.outcome() &&
           std::ranges::all_of(game.legal_moves(), [&](const std::string& reply) {
               return most_gain(*after_move(game, reply)) >= amount;
           });
}

bool holds_on_board(const Reason& reason, const Referee& game, const std::string& move,
                    const std::string& better) {
    const auto next = after_move(game, move);
    switch (reason.kind) {
    case Reason::Kind::wins:
    case Reason::Kind::loses:
        return next->outcome().value().winner ==
               (reason.kind == Reason::Kind::wins ? game.turn() : next->turn());
    case Reason::Kind::takes:
        return gain_by(game, move) == reason.amount;
    case Reason::Kind::takes_next:
        return gains_after_any_reply(*next, reason.amount);
    case Reason::Kind::guards:
        return most_gain(*next) == 0;
    case Reason::Kind::misses:
        return gain_by(game, better) == reason.amount && gain_by(game, move) < reason.amount;
    case Reason::Kind::exposes:
        return most_gain(*after_move(game, better)) < reason.amount &&
               std::ranges::any_of(next->legal_moves(), [&](const std::string& reply) {
                   const Effects done = must(next->foresee(reply));
                   const auto* const captured = find_effect<effects::SeedsCaptured>(done);
                   return gain_by(*next, reply) == reason.amount &&
                          (captured != nullptr ? std::ranges::count(captured->houses, reason.place) > 0
                                               : mentions(reply, reason.place));
               });
    case Reason::Kind::allows_next:
        return gains_after_any_reply(*after_move(*next, reason.place), reason.amount);
    default:
        return false;
    }
}

/// Against the true deal, which the reasons are not shown.
bool holds_of_tiles(const Reason& reason, const Referee& referee, const std::string& move,
                    const std::string& better) {
    const dominoes::Position& now = dynamic_cast<const dominoes::Game&>(referee).hands().back().now();
    const auto laid = [](dominoes::Position position, dominoes::Play play) {
        int points = 0;
        position.lay(play, [&points](const dominoes::Event& event) { points = event.points; });
        return std::pair(position, points);
    };
    const std::pair<dominoes::Position, int> played = laid(now, must(dominoes::parse_play(move)));
    const dominoes::Position& next = played.first;
    const auto scores = [&](dominoes::Tiles tiles, int least) {
        return std::ranges::any_of(next.table.plays(tiles),
                                   [&](dominoes::Play play) { return laid(next, play).second >= least; });
    };
    const auto is_open = [&] {
        return std::ranges::any_of(dominoes::all_arms,
                                   [&](dominoes::Arm arm) { return next.table.face(arm) == reason.amount; });
    };
    const auto lacks = [&] { return (now.hands[reason.seat] & dominoes::suit_of(reason.amount)) == 0; };
    const bool is_partner = reason.seat == now.settings.partner_of(now.turn);
    switch (reason.kind) {
    case Reason::Kind::wins:
        return after_move(referee, move)->outcome().value().places[index_of(now.turn)] == 1;
    case Reason::Kind::goes_out:
        return next.hands[now.turn] == 0;
    case Reason::Kind::takes:
        return played.second == reason.amount;
    case Reason::Kind::misses:
        return laid(now, must(dominoes::parse_play(better))).second == reason.amount &&
               played.second < reason.amount;
    case Reason::Kind::guards:
        return !scores(next.hands[next.turn], 1);
    case Reason::Kind::exposes:
        return scores(dominoes::only(dominoes::parse_tile(reason.place).value()) & ~now.hands[now.turn],
                      reason.amount);
    case Reason::Kind::blocks:
        return is_open() && lacks() && !is_partner;
    case Reason::Kind::starves:
    case Reason::Kind::covers:
        return is_open() == (reason.kind == Reason::Kind::starves) && lacks() && is_partner;
    default:
        return false;
    }
}

BOOST_FIXTURE_TEST_SUITE(reasons, Sessions)

BOOST_AUTO_TEST_CASE(every_reason_in_random_games_is_true) {
    std::set<std::pair<std::string_view, Reason::Kind>> seen;
    const std::vector<std::pair<std::string_view, std::string>> variants{
        {"merrills", "standard"},  {"merrills", "morabaraba"},  {"oware", "abapa"},
        {"dominoes", "all_fives"}, {"dominoes", "partnership"}, {"dominoes", "draw"}};
    for (const auto& [name, variant] : variants) {
        const GameType& type = *must(find_game(name));
        for (int seed = 0; seed < sample_size(name == "merrills" ? 3 : 20); ++seed) {
            Random random(seed);
            const auto game = must(type.start({.rules = {.variant = variant}, .seed = std::to_string(seed)}));
            while (!game->outcome() && game->moves().size() < (is_sanitized ? 24U : 100U)) {
                const std::string move = random.pick(game->legal_moves());
                const std::string other = random.pick(game->legal_moves());
                for (const auto& reason : {core::traits_of(type).merit(*game, move),
                                           core::traits_of(type).fault(*game, move, other)}) {
                    if (reason) {
                        seen.emplace(name, reason->kind);
                        BOOST_TEST_REQUIRE(
                            (type.has_deals ? holds_of_tiles : holds_on_board)(*reason, *game, move, other),
                            game->view(game->turn())
                                << ": " << move << ", " << other << ", " << static_cast<int>(reason->kind));
                    }
                }
                must(game->play(move));
            }
        }
    }
    BOOST_TEST(seen.size() >= (is_sanitized ? 5U : 20U));
}

BOOST_AUTO_TEST_CASE(reasons_are_worded_for_the_player) {
    const core::Seats seats = start("dominoes", "person,bot,bot,bot", "", {.rules = {.teams = true}}).seats();
    BOOST_TEST((Reason{.kind = Reason::Kind::starves, .amount = 4, .seat = Seat::p3, .has_passed = true}.text(
                   Seat::p1, seats)) == "leaves a four open, and your partner has passed on fours");
    const auto fork = must(merrills::game_type().start({.position = "..B.W.....W....B........ w 7 7 0 4"}));
    BOOST_TEST(core::board_merit(*fork, "b6")->text(Seat::p1, seats) == "closes a mill in two");
    BOOST_TEST(!core::board_merit(*fork, "a1"));
    const auto weak = must(must(find_game("oware"))->start({.position = "1-2-4-4-0-3-0-4-0-0-0-2-14-14-S"}));
    BOOST_TEST(core::board_fault(*weak, "C", "B")->text(Seat::p1, seats) ==
               "leaves B open to a capture of five");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
