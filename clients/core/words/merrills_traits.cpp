#include "clients/core/words/game_traits.hpp"
#include "games/merrills/notation.hpp"

namespace parlour::core {
namespace {

std::vector<std::string> merrills_ending(const Referee& game, const Seats& seats) {
    const Outcome outcome = *game.outcome();
    if (!outcome.winner) {
        std::string_view why = outcome.reason == "agreement" ? " by agreement" : "";
        why = outcome.reason == "repetition" ? ": the same position has come up three times" : why;
        why = outcome.reason == "no_mill" ? ": 100 plies have passed without a mill" : why;
        return {fmt::format("A draw{}.", why)};
    }
    const Seat loser = opponent_of(*outcome.winner);
    const bool is_you = loser == seats.you();
    std::string_view why = forfeit_words(outcome).value_or("cannot move");
    if (outcome.reason == "few") {
        why = is_you ? "have fewer than three men" : "has fewer than three men";
    }
    return {fmt::format("{}: {} {}.", seats.does(*outcome.winner, "win"), is_you ? "you" : seats.name(loser),
                        why)};
}

}  // namespace

const GameTraits& merrills_traits() {
    static const GameTraits traits{
        .game = "merrills",
        .title = "Merrills",
        .blurb = "Nine Men's Morris: three in a line takes a man",
        .unit = "a man",
        .side_name = [](Seat seat) { return std::string(merrills::side_name(seat)); },
        .subtitle = [](const Referee& game) -> std::string {
            return game.setup().rules.variant == "standard" ? "" : "no flying";
        },
        .ending = merrills_ending};
    return traits;
}

}  // namespace parlour::core
