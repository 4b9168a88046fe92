#include "clients/core/coach/review.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "clients/core/engines/table_values.hpp"
#include "clients/core/state/moment.hpp"

namespace parlour::core {
namespace {

constexpr std::int64_t review_nodes = 200'000;

MoveReview::Grade grade_of(const MoveReview& move, int mistake) {
    using Grade = MoveReview::Grade;
    if (move.move() == move.best_move()) {
        return Grade::best;
    }
    if (move.loss() >= mistake) {
        return move.loss() >= 2 * mistake ? Grade::blunder : Grade::mistake;
    }
    return 2 * move.loss() >= mistake ? Grade::doubtful : Grade::good;
}

std::vector<MoveReview> blank_reviews(const GameType& type, const Referee& game, std::size_t skipped) {
    const std::vector<Seat> movers = movers_of(type, game);
    const std::vector<std::string> numbers = move_numbers(type, game);
    std::vector<MoveReview> moves;
    for (std::size_t index = skipped; index < movers.size(); ++index) {
        moves.push_back({.ply = index + 1,
                         .seat = movers[index],
                         .number = numbers[index],
                         .played = {.line = {game.moves()[index]}}});
    }
    return moves;
}

}  // namespace

std::string_view name_of(MoveReview::Grade grade) {
    constexpr auto names =
        std::to_array<std::string_view>({"best", "good", "doubtful", "mistake", "blunder"});
    return names[static_cast<std::size_t>(grade)];
}

Review::Review(const GameType& type, const Referee& game, Level level, const EngineSettings& engine,
               std::size_t skipped, TimeSource time)
    : type_(type),
      traits_(traits_of(type)),
      whole_(game.clone()),
      level_(level),
      nodes_(engine.move_time ? std::nullopt : std::optional(review_nodes)),
      engines_({engine.endpoint, engine.move_time.value_or(Milliseconds(100))}, type, "review",
               std::move(time)),
      moves_(blank_reviews(type, game, skipped)),
      left_(moves_.empty() ? 0 : moves_.size() + 1) {
    engines_.ask({Question::Kind::greeting, whole_->clone(), Seat::p1, level_});
}

Result<void> Review::update() {
    while (const auto answer = engines_.poll()) {
        if (!*answer) {
            return answer->error();
        }
        if (std::exchange(has_started_, true)) {
            take(**answer);
        }
        ask_next();
    }
    return {};
}

void Review::ask_next() {
    while (left_ > 0) {
        const bool is_last = left_ > moves_.size();
        const std::size_t plies = is_last ? whole_->moves().size() : moves_[left_ - 1].ply - 1;
        std::unique_ptr<Referee> game = *type_.start(whole_->setup());
        static_cast<void>(game->play_all(std::span(whole_->moves()).first(plies)));
        game_ = std::move(game);
        std::vector<std::string> others = game_->legal_moves();
        Question question{.kind = Question::Kind::study,
                          .game = game_,
                          .seat = game_->turn(),
                          .level = level_,
                          .nodes = nodes_};
        if (is_last && (others.empty() || traits_.hides_hands)) {
            take({});
            continue;
        }
        if (traits_.hides_hands) {
            question.lines = others.size();
        } else if (!is_last) {
            std::erase(others, moves_[left_ - 1].move());
            question.only_moves = join(others);
        }
        // A forced move is looked at only for the tables' value, or the luck.
        if (question.nodes && !is_last && game_->legal_moves().size() == 1) {
            question.nodes = *question.nodes / 10;
        }
        engines_.ask(std::move(question));
        return;
    }
    if (traits_.hides_hands) {
        share_out_luck();
    }
}

void Review::take(const Answer& answer) {
    if (left_ <= moves_.size()) {
        MoveReview& move = moves_[left_ - 1];
        judge(move, answer);
        compare_tables(move, answer.table_value);
        next_ = move.best;
    } else if (const auto outcome = game_->outcome()) {
        next_ = Prospect::ended(*outcome, game_->turn());
    } else if (!answer.lines.empty()) {
        next_ = Prospect::of(answer.lines.front(), type_, *game_);
    }
    next_game_ = game_;
    next_table_value_ = answer.table_value;
    --left_;
}

void Review::judge(MoveReview& move, const Answer& answer) {
    const std::string made = move.move();
    move.is_forced = game_->legal_moves().size() == 1;
    // A level gives no score for a forced play.
    move.played = traits_.hides_hands
                      ? Prospect{sure_win / static_cast<int>(game_->setup().rules.sides()), {}, {made}}
                      : next_.before(made);
    std::optional<Prospect> other;
    bool is_scored = !traits_.hides_hands;
    for (const protocol::Info& info : answer.lines) {
        Prospect line = Prospect::of(info, type_, *game_);
        if (line.line.empty() || !info.score) {
            continue;
        }
        if (line.line.front() != made) {
            other = !other || line.is_better_than(*other) ? line : other;
        } else if (!std::exchange(is_scored, true)) {
            move.played = line;
        }
    }
    if (!is_scored && other) {
        move.played.chance = other->chance;
    }
    move.best = other && (!is_scored || other->is_better_than(move.played)) ? *other : move.played;
    move.grade = grade_of(move, traits_.mistake);
    move.merit = move.is_forced ? std::nullopt : merit_of(traits_, *game_, move.best);
    // What the move made does as well is no reason to prefer another.
    if (made != move.best_move() && move.merit == merit_of(traits_, *game_, move.played)) {
        move.merit.reset();
    }
    move.fault = move.is_sound() ? std::nullopt : fault_of(traits_, *game_, move.played, move.best);
}

void Review::compare_tables(MoveReview& move, const std::optional<std::string>& value) {
    if (const auto after = result_after(*next_game_, move.seat, next_table_value_); value && after) {
        move.tables = {table_result(*value, false, lead_of(*game_, move.seat)), *after};
    }
}

/// What a side gives away goes to the others in equal shares. The rest of any change is luck.
void Review::share_out_luck() {
    const auto sides = whole_->setup().rules.sides();
    std::vector<int> expected(sides, sure_win / static_cast<int>(sides));
    for (MoveReview& move : moves_) {
        const std::size_t own = index_of(move.seat) % sides;
        move.luck = move.best.chance - expected[own];
        for (std::size_t side = 0; side < sides; ++side) {
            expected[side] =
                side == own ? move.played.chance : expected[side] + move.loss() / static_cast<int>(sides - 1);
        }
    }
}

}  // namespace parlour::core
