#include "clients/core/words/game_traits.hpp"
#include "games/oware/game.hpp"
#include "games/oware/houses.hpp"

namespace parlour::core {
namespace {

std::string_view fate_of_seeds(bool are_swept) {
    return are_swept ? "each side takes the seeds in its own row" : "nobody gets the seeds on the board";
}

std::vector<std::string> explain_oware(const RuleSet& rules) {
    std::string_view slam =
        rules.word("grand_slam") == "void" ? "captures none" : "is allowed only if all do";
    slam = rules.word("grand_slam") == "captures" ? "does so, and ends the game" : slam;
    return {fmt::format("Lift the seeds from a house in your row and sow them anticlockwise, one a house. If "
                        "the last makes "
                        "an enemy house 2 or 3 you capture it, with the run of 2s and 3s before it. An empty "
                        "enemy row must "
                        "be fed. A move that would capture every enemy seed {}. 25 seeds win.",
                        slam),
            fmt::format(
                "If a position comes up {} times, or {} plies pass without a capture, the game stops and {}.",
                rules.number("repetitions"), oware::Position::quiet_limit,
                fate_of_seeds(rules.word("cycle") == "own"))};
}

std::string cycle_notice(const oware::Game& game) {
    const std::string cause =
        game.now().quiet_plies() >= oware::Position::quiet_limit
            ? fmt::format("{} plies have passed without a capture", oware::Position::quiet_limit)
            : fmt::format("The same position has come up {} times", *game.setup().rules.repetitions);
    return fmt::format(
        "{}, so the game stops as a cycle, and {}. This ending is a house rule, and not one of the "
        "traditional "
        "game.",
        cause, fate_of_seeds(game.now().cycle_sweeps()));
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
    std::vector<std::string> sentences;
    if (const Effects done = game.last_effects(std::nullopt);
        find_effect<effects::SeedsCaptured>(done) != nullptr && seeds_in_row(game.now(), game.turn()) == 0) {
        sentences.push_back(
            fmt::format("That took all {} seeds, a grand slam.", seats.possessive(game.turn())));
    }
    if (game.outcome()->reason == "cycle") {
        sentences.push_back(cycle_notice(game));
    } else if (game.outcome()->reason == "no_feed") {
        sentences.push_back(no_feed_notice(game, seats));
    }
    sentences.push_back(oware_result(game, seats));
    return sentences;
}

}  // namespace

const GameTraits& oware_traits() {
    static const GameTraits traits{
        .game = "oware",
        .title = "Oware",
        .blurb = "sow seeds round the board, and capture twos and threes",
        .unit = "a seed",
        .mistake = 120,
        .side_name = [](Seat seat) { return std::string(oware::side_name(seat)); },
        .subtitle = [](const RuleSet& rules) { return std::string(rules.variant().name); },
        .explain = explain_oware,
        .ending = oware_ending};
    return traits;
}

}  // namespace parlour::core
