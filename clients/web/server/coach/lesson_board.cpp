#include "clients/web/server/coach/lesson_board.hpp"

#include "clients/core/saves/seating.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/web/server/messages/game_views.hpp"

namespace parlour::web {

LessonBoard::LessonBoard(const GameType& type, std::size_t step) : type_(type), lesson_(type) {
    while (lesson_.number() < std::min(step, lesson_.length())) {
        lesson_.attempt(lesson_.answer());
        lesson_.go_on();
    }
}

Result<Json> LessonBoard::obey(const Request& request) {
    if (request.verb == Verb::play && !lesson_.is_passed()) {
        if (const auto next = lesson_.now().after(request.move); !next) {
            return next.error();
        }
        has_erred_ = !lesson_.attempt(request.move);
    } else if (request.verb == Verb::answer && !lesson_.is_passed()) {
        shows_answer_ = true;
    } else if (request.verb == Verb::next && lesson_.go_on()) {
        shows_answer_ = false;
    } else {
        return out_of_place(request);
    }
    ++version_;
    return done();
}

Json LessonBoard::view() const {
    const Referee& game = *lesson_.now().game;
    const core::Seats seats = core::board_seats(type_, game, Seat::p1);
    const core::LessonStep& step = lesson_.step();
    const bool is_passed = lesson_.is_passed();
    return {{"about", about_json(core::rules_of(type_, game))},
            {"seats", players_json(seats)},
            {"board", board_json(type_, lesson_.now(), seats, Seat::p1, !is_passed)},
            {"number", lesson_.number()},
            {"length", lesson_.length()},
            {"text", is_passed ? step.praise : step.text},
            {"passed", is_passed},
            {"nudge", has_erred_ ? Json(step.nudge) : Json()},
            {"answer", shows_answer_ && !is_passed ? Json(lesson_.answer()) : Json()}};
}

}  // namespace parlour::web
