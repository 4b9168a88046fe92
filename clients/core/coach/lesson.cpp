#include "clients/core/coach/lesson.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::core {

Lesson::Lesson(const GameType& type)
    : type_(&type), script_(lesson_for(type)), now_{*type.start({.seed = std::string(script_.seed)})} {
    begin_step();
}

std::string Lesson::answer() const {
    const std::vector<std::string> moves = now_.game->legal_moves();
    return moves.at(std::ranges::find_if(moves, [this](const std::string& move) { return is_right(move); }) -
                    moves.begin());
}

bool Lesson::attempt(std::string_view move) {
    const Result<Moment> next = now_.after(move);
    if (is_passed_ || !next || !is_right(next->game->moves().back())) {
        return false;
    }
    now_ = *next;
    is_passed_ = true;
    return true;
}

bool Lesson::go_on() {
    if (!is_passed_ || number() == length()) {
        return false;
    }
    ++at_;
    begin_step();
    return true;
}

bool Lesson::is_right(std::string_view move) const {
    const std::vector<std::string_view> answers = split_words(step().answers);
    return answers.empty() ||
           std::ranges::any_of(answers, [move](std::string_view each) { return move.starts_with(each); });
}

void Lesson::begin_step() {
    is_passed_ = false;
    if (!step().position.empty()) {
        now_ = {*type_->start({.position = std::string(step().position)})};
    }
    for (const std::string& move : type_->split_moves(step().moves)) {
        now_ = *now_.after(move);
    }
}

}  // namespace parlour::core
