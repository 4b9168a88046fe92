#include "clients/core/words/game_traits.hpp"
#include "games/oware/game.hpp"
#include "games/oware/houses.hpp"

namespace parlour::core {
namespace {

std::string cycle_notice(const oware::Game& game) {
    const std::string cause =
        game.now().quiet_plies() >= oware::Position::quiet_limit
            ? fmt::format("{} plies have passed without a capture", oware::Position::quiet_limit)
            : fmt::format("The same position has come up {} times", *game.setup().rules.repetitions);
    return cause +
           ", so the game stops as a cycle, and each side takes the seeds in its own row. "
           "This ending is a house rule, and not one of the traditional game.";
}

std::string no_feed_notice(const oware::Game& game, const Seats& seats) {
    const bool is_empty = seeds_in_row(game.now(), game.turn()) == 0;
    return fmt::format("{} {}, so the game ends, and each side takes the seeds in its own row.",
                       seats.name(game.turn()),
                       is_empty ? "had no seeds to sow" : "could not feed the empty row opposite");
}

std::string oware_result(const Referee& game, const Seats& seats) {
    const Outcome outcome = *game.outcome();
    const std::vector<int> scores = game.scores();
    if (!outcome.winner) {
        return fmt::format("A draw, {} seeds each.", scores[0]);
    }
    const Seat loser = opponent_of(*outcome.winner);
    const std::string wins = seats.does(*outcome.winner, "win");
    if (const auto forfeited = forfeit_words(outcome)) {
        return fmt::format("{} {}. {}.", seats.name(loser), *forfeited, wins);
    }
    return fmt::format("{}, {} seeds to {}.", wins, scores[index_of(*outcome.winner)],
                       scores[index_of(loser)]);
}

std::vector<std::string> oware_ending(const Referee& referee, const Seats& seats) {
    const auto& game = dynamic_cast<const oware::Game&>(referee);
    if (game.outcome()->reason == "cycle") {
        return {cycle_notice(game), oware_result(game, seats)};
    }
    if (game.outcome()->reason == "no_feed") {
        return {no_feed_notice(game, seats), oware_result(game, seats)};
    }
    return {oware_result(game, seats)};
}

}  // namespace

const GameTraits& oware_traits() {
    static const GameTraits traits{
        .game = "oware",
        .title = "Oware",
        .blurb = "sow seeds round the board, and capture twos and threes",
        .unit = "a seed",
        .blunder = 300,
        .side_name = [](Seat seat) { return std::string(oware::side_name(seat)); },
        .subtitle = [](const Referee& game) { return *game.setup().rules.variant; },
        .ending = oware_ending};
    return traits;
}

}  // namespace parlour::core
