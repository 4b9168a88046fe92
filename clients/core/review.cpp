#include "clients/core/review.hpp"

#include <algorithm>
#include <functional>

#include "clients/core/engines/scores.hpp"
#include "clients/core/engines/table_values.hpp"
#include "clients/core/words/rule_words.hpp"

namespace parlour::core {
namespace {

constexpr Milliseconds review_move_time{100};

MoveReview::Grade grade_of(const MoveReview& move, int blunder) {
    using Grade = MoveReview::Grade;
    if (move.best_move.empty() || move.best_move == move.move) {
        return move.best_move.empty() ? Grade::forced : Grade::best;
    }
    if (!move.score || !move.best_score) {
        return Grade::unscored;
    }
    if (move.loss() >= blunder / 2) {
        return move.loss() >= blunder ? Grade::blunder : Grade::mistake;
    }
    return move.loss() >= blunder / 5 ? Grade::doubtful : Grade::good;
}

/// In a game of two seats that keeps scores.
int lead_of(const Referee& game, Seat seat) {
    const std::vector<int> scores = game.scores();
    return scores.size() == 2 ? scores[index_of(seat)] - scores[index_of(opponent_of(seat))] : 0;
}

/// For the seat that has just moved: the game's own result, or else the tables'.
std::optional<std::string> result_after(const Referee& game, Seat seat,
                                        const std::optional<std::string>& table_value) {
    if (const std::optional<Outcome> outcome = game.outcome()) {
        const std::string_view decisive = outcome->winner == seat ? "win" : "loss";
        const std::string_view word = outcome->winner ? decisive : "draw";
        return table_result(game.scores().empty() ? word : "0", false, lead_of(game, seat));
    }
    return table_value ? std::optional(table_result(*table_value, true, lead_of(game, seat))) : std::nullopt;
}

int first_seats_points_lead(const Referee& game) {
    const std::vector<int> scores = game.scores();
    return scores.front() -
           (game.setup().rules.teams ? scores[1] : *std::max_element(scores.begin() + 1, scores.end()));
}

}  // namespace

int MoveReview::loss() const {
    return score && best_score ? std::max(score_value(*best_score) - score_value(*score), 0) : 0;
}

std::vector<MoveReview> worst_moves(std::span<const MoveReview> moves, std::size_t most) {
    std::vector<MoveReview> worst;
    std::ranges::copy_if(moves, std::back_inserter(worst),
                         [](const MoveReview& move) { return move.grade >= MoveReview::Grade::doubtful; });
    std::ranges::stable_sort(worst, std::greater<>(), &MoveReview::loss);
    worst.resize(std::min(worst.size(), most));
    return worst;
}

Review::Review(const records::Record& record, Level level, EngineSettings engine, TimeSource time)
    : traits_(traits_of(*record.type)),
      record_moves_(record.game->moves()),
      level_(level),
      engines_({std::move(engine.endpoint), engine.move_time.value_or(review_move_time)}, *record.type,
               record.game->setup().seed, std::move(time)),
      game_(*record.type->start(record.game->setup())) {
    ask(Step::greeting, Question::Kind::greeting);
}

Result<void> Review::update() {
    while (const auto answer = engines_.poll()) {
        // A review can do without the tables.
        if (!*answer && step_ != Step::table) {
            return answer->error();
        }
        take(*answer ? **answer : Answer());
    }
    return {};
}

void Review::take(const Answer& answer) {
    if (step_ == Step::greeting) {
        ask(Step::table, Question::Kind::table);
    } else if (step_ == Step::table) {
        finish_move(answer.table_value);
        begin_move(answer.table_value);
    } else if (step_ == Step::played_move) {
        current_->score = answer.move == current_->move ? answer.score : std::nullopt;
        make_move();
    } else {
        current_->best_move = answer.move;
        current_->score = current_->best_score = answer.score;
        if (answer.move == current_->move) {
            make_move();
        } else {
            ask(Step::played_move, Question::Kind::score, current_->move);
        }
    }
}

void Review::ask(Step step, Question::Kind kind, const std::string& only_move) {
    step_ = step;
    engines_.ask({kind, game_, game_->turn(), level_, only_move});
}

void Review::begin_move(const std::optional<std::string>& table_value) {
    if (reviewed_.size() == record_moves_.size()) {
        step_ = Step::done;
        return;
    }
    current_ = {reviewed_.size() + 1, game_->turn(), record_moves_[reviewed_.size()]};
    result_before_ = table_value
                         ? std::optional(table_result(*table_value, false, lead_of(*game_, game_->turn())))
                         : std::nullopt;
    if (game_->legal_moves().size() == 1) {
        make_move();
    } else {
        ask(Step::best_move, Question::Kind::score);
    }
}

void Review::make_move() {
    static_cast<void>(game_->play(current_->move));
    if (game_->outcome()) {
        finish_move(std::nullopt);
        step_ = Step::done;
    } else {
        ask(Step::table, Question::Kind::table);
    }
}

void Review::finish_move(const std::optional<std::string>& table_value) {
    if (!current_) {
        return;
    }
    MoveReview& move = *current_;
    move.grade = grade_of(move, traits_.blunder(rules_of(**find_game(traits_.game), *game_)));
    if (const auto after = result_after(*game_, move.seat, table_value); result_before_ && after) {
        move.tables = {*result_before_, *after};
    }
    if (traits_.hides_hands) {
        move.lead = 100 * first_seats_points_lead(*game_);
    } else if (move.score) {
        move.lead = score_value(*move.score) * (move.seat == Seat::p1 ? 1 : -1);
    } else if (!reviewed_.empty()) {
        move.lead = reviewed_.back().lead;
    }
    reviewed_.push_back(move);
}

}  // namespace parlour::core
