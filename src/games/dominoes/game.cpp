#include "games/dominoes/game.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/dominoes/declaration.hpp"
#include "games/dominoes/layout.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/position_text.hpp"
#include "games/rule_set.hpp"

namespace parlour::dominoes {

Result<Game> Game::start(const Setup& setup) {
    if (setup.position) {
        return fail(errors::bad_position, "dominoes starts from a seed, and has no set-up positions");
    }
    const auto rules = RuleSet::of(game_type(), setup.rules);
    if (!rules) {
        return rules.error();
    }
    return Game({.rules = rules->rules(), .seed = setup.seed}, Settings::from(*rules));
}

Game::Game(Setup setup, const Settings& settings) : setup_(std::move(setup)) {
    deal(settings, {}, settings.first);
}

std::vector<std::string> Game::legal_moves() const {
    return to_texts(now().table.plays(outcome_ ? 0 : now().hands[turn()]));
}

Result<void> Game::play(std::string_view move) {
    if (auto in_play = check_in_play(); !in_play) {
        return in_play;
    }
    const auto parsed = parse_play(move);
    return parsed ? play(*parsed) : parsed.error();
}

Result<void> Game::play(Play play) {
    if (auto in_play = check_in_play(); !in_play) {
        return in_play;
    }
    if (auto played = hands_.back().play(play); !played) {
        return played;
    }
    moves_.push_back(to_text(play));
    if (now().ending) {
        after_hand();
    }
    return {};
}

Result<void> Game::forfeit(Seat seat, std::string_view reason) {
    if (auto in_play = check_in_play(); !in_play) {
        return in_play;
    }
    if (number_of(seat) > seats()) {
        return fail(errors::bad_value, "there is no seat {} in a game for {}", number_of(seat), seats());
    }
    Scores merits = now().scores;
    merits[seat] = merits[settings().partner_of(seat)] = -1;
    outcome_ = outcome_by(merits, settings(), reason);
    return {};
}

std::string Game::view(Seat seat) const {
    return to_text(seat_view(seat));
}

std::vector<std::string> Game::diagram() const {
    std::vector<std::string> lines = draw_diagram(seat_view(turn()));
    if (outcome_) {
        lines.push_back(fmt::format("the game is over ({}): {}", outcome_->reason, join(scores(), " to ")));
    }
    return lines;
}

Result<void> Game::check_in_play() const {
    if (outcome_) {
        return fail(errors::game_over, "the game is over ({})", outcome_->reason);
    }
    return {};
}

void Game::deal(const Settings& settings, const Scores& scores, Opener opener) {
    const Shuffle shuffle = Shuffle::of(setup_.seed, static_cast<int>(hands_.size()) + 1, settings.seats);
    hands_.push_back(Hand::deal(settings, shuffle, opener, scores));
}

void Game::after_hand() {
    if (std::ranges::max(now().scores) >= settings().target) {
        outcome_ = outcome_by(now().scores, settings(), "target");
    } else {
        deal(settings(), now().scores, hands_.back().next_opener());
    }
}

Outcome outcome_by(const Scores& merits, const Settings& settings, std::string_view reason) {
    std::vector<int> places;
    const auto sides = std::span(merits.begin(), settings.sides());
    for (const Seat seat : settings.each_seat()) {
        const auto ahead = std::ranges::count_if(sides, [&](int merit) { return merit > merits[seat]; });
        places.push_back(static_cast<int>(ahead) + 1);
    }
    return Outcome::of_places(std::move(places), sides.size(), reason);
}

const GameType& game_type() {
    static const GameType type{.name = "dominoes",
                               .variants = declaration().variant_names(),
                               .start = start_referee<Game>,
                               .split_moves = split_moves,
                               .has_deals = true,
                               .declaration = declaration()};
    return type;
}

}  // namespace parlour::dominoes
