#include "games/oware/game.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace parlour::oware {

Result<Game> Game::start(const Setup& setup) {
    auto completed = complete(setup, game_type());
    if (!completed) {
        return completed.error();
    }
    const int repetitions = setup.rules.repetitions.value_or(3);
    if (repetitions != 2 && repetitions != 3) {
        return fail(errors::bad_value, "repetitions must be 2 or 3, not {}", repetitions);
    }
    completed->rules.repetitions = repetitions;
    const Variant variant = variant_named(completed->rules.variant.value());
    const auto start = setup.position ? parse_position(*setup.position, variant) : Position(variant);
    if (!start) {
        return start.error();
    }
    if (setup.position) {
        completed->position = to_text(*start);
    }
    return Game(*std::move(completed), *start);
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
        finish(turn(), now_.cycle_verdict(), reason);
    };
    if (std::max(now_.mover_store(), now_.opponent_store()) > half) {
        end("target", false);
    } else if (now_.mover_store() == half && now_.opponent_store() == half) {
        end("even", false);
    } else if (now_.quiet_plies() >= Position::quiet_limit || occurrences >= setup().rules.repetitions) {
        end("cycle", true);
    } else if (now_.moves().empty()) {
        end("no_feed", true);
    }
}

GameType game_type() {
    return {.name = "oware",
            .aliases = {"awale"},
            .variants = {variant_names.begin(), variant_names.end()},
            .start = start_referee<Game>,
            .split_moves = split_moves};
}

}  // namespace parlour::oware
