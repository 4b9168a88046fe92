#include <utility>

#include "clients/core/coach/prospect.hpp"
#include "clients/core/engines/scores.hpp"
#include "clients/core/game_session.hpp"
#include "clients/core/words/phrases.hpp"

// What a session asks of its engines, and what it does with their answers.
namespace parlour::core {
namespace {

/// A bot declines a draw when its score is above this.
constexpr int contented_score = 30;
constexpr std::int64_t hint_nodes = 300'000;

/// An engine gives no score for a forced move.
std::shared_ptr<const Referee> past_forced_moves(const Referee& game) {
    std::unique_ptr<Referee> ahead = game.clone();
    for (auto moves = ahead->legal_moves(); moves.size() == 1; moves = ahead->legal_moves()) {
        static_cast<void>(ahead->play(moves.front()));
    }
    return ahead;
}

}  // namespace

void GameSession::greet_engines(std::vector<Seat> seats) {
    ungreeted_ = std::move(seats);
    if (!ungreeted_.empty()) {
        const Occupant& occupant = seats_[ungreeted_.back()];
        ask({Question::Kind::greeting, now().game, ungreeted_.back(),
             occupant.is_bot ? occupant.level : Level::max()});
        ungreeted_.pop_back();
    }
}

void GameSession::begin_turn() {
    if (game().outcome()) {
        return;
    }
    const Seat seat = game().turn();
    if (clocks_ && clocks_->running() != seat) {
        updated_at_ = services_.time();
        clocks_->start(seat, updated_at_);
    }
    if (seats_[seat].is_bot && !is_waiting()) {
        Question question{Question::Kind::move, now().game, seat, seats_[seat].level};
        const std::vector<Milliseconds> left = times();
        for (std::size_t index = 0; index < left.size(); ++index) {
            question.clocks[index] = {left[index], clocks_->control().increment};
        }
        ask(std::move(question));
    }
}

Result<void> GameSession::update() {
    check_flag();
    const std::optional<Result<Answer>> answer = engines_.poll();
    for (const std::string& cause : engines_.take_restarts()) {
        tell(Notice::Kind::news, sentence(cause) + " It has been started again.");
    }
    // Some engines end an analysis once they know the result. Its lines stay.
    if (!answer || (*answer && is_analysing())) {
        return {};
    }
    return take_answer(*std::exchange(awaited_, std::nullopt), *answer);
}

Result<void> GameSession::offer_draw(Seat seat) {
    const Seat other = opponent_of(seat);
    if (game().draw_offer() == other) {
        return answer_draw(seat, true);
    }
    auto allowed = check_turn(seat);
    allowed = allowed ? game().clone()->offer_draw(seat) : allowed;
    if (!allowed) {
        return allowed;
    }
    if (!seats_[other].is_bot) {
        return amend([seat](Referee& game) { return game.offer_draw(seat); });
    }
    const std::shared_ptr<const Referee> ahead = past_forced_moves(game());
    if (const auto outcome = ahead->outcome()) {
        weigh_draw_offer(outcome->winner == other ? winning_score : 0);
    } else {
        ask({Question::Kind::score, ahead, ahead->turn(), seats_[other].level});
    }
    return {};
}

Result<void> GameSession::ask_hint(Seat seat) {
    auto allowed = check_turn(seat);
    if (allowed) {
        take_aid("hint");
        ask({.kind = Question::Kind::study, .game = now().game, .seat = seat, .nodes = hint_nodes});
    }
    return allowed;
}

Result<void> GameSession::analyse(Seat seat) {
    auto allowed = check_turn(seat);
    if (allowed && !awaited_) {
        take_aid("analysis");
        ask({.kind = Question::Kind::analysis, .game = now().game, .seat = seat, .lines = analysis_lines});
    }
    return allowed;
}

void GameSession::stop_analysis() {
    if (is_analysing()) {
        engines_.withdraw();
        awaited_.reset();
    }
}

void GameSession::ask(Question question) {
    awaited_ = question.kind;
    asked_seat_ = question.seat;
    engines_.ask(std::move(question));
}

Result<void> GameSession::take_answer(Question::Kind kind, const Result<Answer>& answer) {
    using Kind = Question::Kind;
    if (!answer && (kind == Kind::greeting || kind == Kind::move)) {
        return answer.error();
    }
    if (!answer) {
        const std::string_view lack = kind == Kind::study ? "hint" : "analysis";
        tell(Notice::Kind::warning,
             fmt::format("There is no {}: {}.", kind == Kind::score ? "answer to the offer" : lack,
                         answer.error().message));
    } else if (kind == Kind::greeting) {
        greet_engines(ungreeted_);
    } else if (kind == Kind::move) {
        return make_move(answer->move);
    } else if (kind == Kind::study) {
        give_hint(*answer);
    } else if (answer->score) {
        weigh_draw_offer(score_value(*answer->score) * (seats_[asked_seat_].is_bot ? 1 : -1));
    } else {
        tell(Notice::Kind::warning, "There is no answer to the offer: the engine gave no score.");
    }
    return {};
}

void GameSession::give_hint(const Answer& answer) {
    const std::optional<Reason> reason =
        merit_of(traits(), game(), {.score = answer.score, .line = {answer.move}});
    notices_.push_back({Notice::Kind::hint, answer.move, reason ? reason->text(game().turn(), seats_) : ""});
}

void GameSession::weigh_draw_offer(int bots_score) {
    const Seat person = game().turn();
    if (bots_score > contented_score) {
        tell(Notice::Kind::news, seats_.does(opponent_of(person), "decline") + " the draw, and plays on.");
        return;
    }
    static_cast<void>(amend([person](Referee& game) {
        const auto offered = game.offer_draw(person);
        return offered ? game.accept_draw(opponent_of(person)) : offered;
    }));
}

}  // namespace parlour::core
