#include "games/merrills/game.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/merrills/declaration.hpp"
#include "games/merrills/refusal.hpp"
#include "games/rule_set.hpp"

namespace parlour::merrills {
namespace {
constexpr int drawing_occurrence = 3;
}  // namespace

Turn describe(const VariantPosition& before, VariantMove move) {
    return {.move = move,
            .side = before.turn(),
            .mills_closed = before.mills_closed_by(move),
            .flew = !move.is_placement() &&
                    (before.board().neighbours(only(move.from())) & only(move.to())) == 0};
}

Result<Game> Game::start(const Setup& setup) {
    if (setup.rules.repetitions.value_or(drawing_occurrence) != drawing_occurrence) {
        return fail(errors::bad_value, "merrills is always drawn at the third occurrence of a position");
    }
    Setup completed = setup;
    completed.rules.repetitions.reset();
    const auto rules = RuleSet::of(game_type(), completed.rules);
    if (!rules) {
        return rules.error();
    }
    completed.rules = rules->rules();
    const Settings settings = Settings::of(*rules);
    if (!setup.position) {
        return Game(std::move(completed), {VariantPosition(settings)});
    }
    const auto start = parse_position(*setup.position, settings);
    if (!start) {
        return start.error();
    }
    completed.position = to_text(*start);
    return Game(std::move(completed), *start);
}

Game::Game(Setup setup, const NumberedPosition& start) : BoardGame(std::move(setup)), now_(start) {
    apply_endings();
}

std::vector<VariantMove> Game::choices() const {
    if (outcome()) {
        return {};
    }
    VariantPosition::Moves moves = now().moves();
    std::ranges::sort(moves, listed_before);
    std::vector<VariantMove> listed(moves.begin(), moves.end());
    if (const auto half = now_.half_move) {
        std::erase_if(listed, [half](VariantMove move) { return !completes(move, *half); });
    }
    return listed;
}

std::vector<std::string> Game::legal_moves() const {
    std::vector<std::string> texts;
    for (const VariantMove move : choices()) {
        texts.push_back(to_text(move, board()));
    }
    return texts;
}

Result<void> Game::play(std::string_view move) {
    if (auto in_play = check_in_play(); !in_play) {
        return in_play;
    }
    const bool is_bare_capture = now_.half_move && equal_ignoring_case(trim(move).substr(0, 1), "x");
    const auto parsed = is_bare_capture ? parse_move(to_text(*now_.half_move).append(move), board())
                                        : parse_move(move, board());
    return parsed ? play(*parsed) : parsed.error();
}

Result<void> Game::play(VariantMove move) {
    if (auto in_play = check_in_play(); !in_play) {
        return in_play;
    }
    if (now_.half_move && !completes(move, *now_.half_move)) {
        const std::string example = to_text(choices().front(), board());
        return fail(errors::must_remove, "{} has closed a mill, and must first take a man, as in {}",
                    side_name(turn()), example.substr(example.find('x')));
    }
    if (auto legal = check_move(now(), move); !legal) {
        return legal;
    }
    if (draw_offer_ != turn()) {
        draw_offer_.reset();
    }
    turns_.push_back(describe(now(), move));
    record_move(to_text(move, board()));
    // The step before a capture that was due is only a guess, so it bars nothing.
    now_ = {now_.half_move ? now().after(move).unbarred() : now().after(move), now_.plies_played + 1};
    apply_endings();
    return {};
}

Result<void> Game::offer_draw(Seat seat) {
    auto in_play = check_in_play();
    if (in_play) {
        draw_offer_ = seat;
    }
    return in_play;
}

Result<void> Game::accept_draw(Seat seat) {
    auto answered = decline_draw(seat);
    if (answered) {
        finish(seat, Verdict::draw, "agreement");
    }
    return answered;
}

Result<void> Game::decline_draw(Seat seat) {
    if (auto in_play = check_in_play(); !in_play) {
        return in_play;
    }
    if (draw_offer_ != opponent_of(seat)) {
        return fail(errors::no_offer, "{} has not offered a draw", side_name(opponent_of(seat)));
    }
    draw_offer_.reset();
    return {};
}

void Game::apply_endings() {
    const int occurrences = record_position(now().key(), now().quiet_plies());
    if (const auto verdict = now().verdict()) {
        const bool is_few = std::min(now().mover().count(), now().opponent().count()) < fewest_men;
        const std::string_view no_move = verdict == Verdict::draw ? "full_board" : "blocked";
        finish(turn(), *verdict, is_few ? "few" : no_move);
    } else if (occurrences >= drawing_occurrence) {
        finish(turn(), Verdict::draw, "repetition");
    } else if (now().quiet_plies() >= now().quiet_limit()) {
        finish(turn(), Verdict::draw, "no_mill");
    }
}

const GameType& game_type() {
    static const GameType type{.name = "merrills",
                               .aliases = {"morris", "mill"},
                               .variants = declaration().variant_names(),
                               .start = start_referee<Game>,
                               .split_moves = split_moves,
                               .declaration = declaration()};
    return type;
}

}  // namespace parlour::merrills
