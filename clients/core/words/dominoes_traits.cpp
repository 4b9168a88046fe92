#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "clients/core/words/game_traits.hpp"
#include "games/dominoes/game.hpp"

namespace parlour::core {
namespace {

std::string dominoes_subtitle(const Referee& game) {
    constexpr std::array<std::string_view, 3> variants{"All Fives", "Draw", "Block"};
    const dominoes::Settings& settings = dynamic_cast<const dominoes::Game&>(game).settings();
    return fmt::format("{} to {}{}", variants[static_cast<std::size_t>(settings.variant)], settings.target,
                       settings.teams ? ", 1+3 v 2+4" : "");
}

std::vector<std::string> dominoes_ending(const Referee& game, const Seats& seats) {
    const Outcome outcome = *game.outcome();
    std::vector<Seat> sides = seats.all();
    sides.resize(game.setup().rules.sides());
    std::ranges::stable_sort(sides, {}, [&](Seat seat) { return outcome.places[index_of(seat)]; });
    std::vector<std::string> scores;
    scores.reserve(sides.size());
    for (const Seat side : sides) {
        scores.push_back(fmt::format("{} {}", seats.team_name(side), game.scores()[index_of(side)]));
    }
    std::string verdict = "The first place is shared.";
    if (outcome.winner) {
        verdict = seats.has_teams() ? seats.team_name(*outcome.winner) + " win."
                                    : seats.does(*outcome.winner, "win") + ".";
    }
    if (const auto forfeited = forfeit_words(outcome)) {
        verdict = fmt::format("{} {}. {}", seats.team_name(sides.back()), *forfeited, verdict);
    }
    return {fmt::format("Final scores: {}.", join(scores, ", ")), verdict};
}

}  // namespace

const GameTraits& dominoes_traits() {
    static const GameTraits traits{
        .game = "dominoes",
        .title = "Dominoes",
        .blurb = "All Fives, Draw and Block, for two to four",
        .unit = "a point",
        .blunder = 1500,
        .hides_hands = true,
        .side_name = [](Seat seat) { return fmt::format("Seat {}", number_of(seat)); },
        .subtitle = dominoes_subtitle,
        .ending = dominoes_ending};
    return traits;
}

}  // namespace parlour::core
