#include "games/oware/game.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/oware/declaration.hpp"
#include "games/rule_set.hpp"

namespace parlour::oware {

Result<Game> Game::start(const Setup& setup) {
    const auto rules = RuleSet::of(game_type(), setup.rules);
    if (!rules) {
        return rules.error();
    }
    const Settings settings(rules->choice<GrandSlam>("grand_slam"), rules->choice<CycleSeeds>("cycle"));
    const auto start = setup.position ? parse_position(*setup.position, settings) : Position(settings);
    if (!start) {
        return start.error();
    }
    return Game({.rules = rules->rules(),
                 .position = setup.position ? std::optional(to_text(*start)) : std::nullopt,
                 .seed = setup.seed},
                *start);
}

Game::Game(Setup setup, const Position& start) : BoardGame(std::move(setup)), before_(start), now_(start) {
    apply_endings();
}

std::vector<Move> Game::choices() const {
    const Position::Moves moves = outcome() ? Position::Moves() : now_.moves();
    return {moves.begin(), moves.end()};
}

std::vector<std::string> Game::legal_moves() const {
    std::vector<std::string> texts;
    for (const Move move : choices()) {
        texts.push_back(to_text(move, turn()));
    }
    return texts;
}

Result<void> Game::play(std::string_view move) {
    if (auto in_play = check_in_play(); !in_play) {
        return in_play;
    }
    const auto parsed = parse_move(move, turn());
    if (!parsed) {
        return parsed.error();
    }
    if (auto legal = check_move(*parsed); !legal) {
        return legal;
    }
    record_move(to_text(*parsed, turn()));
    before_ = std::exchange(now_, now_.after(*parsed));
    apply_endings();
    return {};
}

std::vector<int> Game::scores() const {
    const auto score = [this](const Row& row) {
        return is_swept_ ? std::accumulate(row.houses.begin(), row.houses.end(), row.store) : row.store;
    };
    return {score(now_.row(Seat::p1)), score(now_.row(Seat::p2))};
}

Result<void> Game::check_move(Move move) const {
    if (std::ranges::count(now_.moves(), move) > 0) {
        return {};
    }
    const std::string house = to_text(move, turn());
    const std::string_view opponent = side_name(opponent_of(turn()));
    if (now_.seeds_in(move) == 0) {
        return fail(errors::empty_house, "house {} is empty", house);
    }
    if (now_.sow(move).is_grand_slam) {
        return fail(errors::grand_slam, "{} would capture all of {}'s seeds, and another move leaves some",
                    house, opponent);
    }
    return fail(errors::must_feed, "{} has no seeds and must be given some, but {} does not reach", opponent,
                house);
}

void Game::apply_endings() {
    constexpr int half = total_seeds / 2;
    const int occurrences = record_position(now_.key(), now_.quiet_plies());
    const auto end = [this](std::string_view reason, bool sweeps) {
        is_swept_ = sweeps;
        // Where a store decides, the two verdicts agree.
        finish(turn(), sweeps ? now_.swept_verdict() : now_.cycle_verdict(), reason);
    };
    if (std::max(now_.mover_store(), now_.opponent_store()) > half) {
        end("target", false);
    } else if (now_.mover_store() == half && now_.opponent_store() == half) {
        end("even", false);
    } else if (now_.quiet_plies() >= Position::quiet_limit || occurrences >= setup().rules.repetitions) {
        end("cycle", now_.cycle_sweeps());
    } else if (now_.moves().empty()) {
        end("no_feed", true);
    }
}

const GameType& game_type() {
    static const GameType type{.name = "oware",
                               .aliases = {"awale"},
                               .variants = declaration().variant_names(),
                               .start = start_referee<Game>,
                               .split_moves = split_moves,
                               .declaration = declaration()};
    return type;
}

}  // namespace parlour::oware
