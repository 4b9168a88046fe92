#pragma once

#include <span>
#include <string>
#include <string_view>

#include "clients/core/state/moment.hpp"

namespace parlour::core {

/// One thing to learn, by making a move.
struct LessonStep {
    /// Where it begins. With none, it goes on from the step before.
    std::string_view position;
    /// Played first.
    std::string_view moves;
    std::string_view text;
    /// How each right move begins. With none, any move is right.
    std::string_view answers;
    /// What is said after a wrong move, and after a right one.
    std::string_view nudge;
    std::string_view praise;
};

struct LessonScript {
    std::string_view game;
    std::string_view seed;
    std::span<const LessonStep> steps;
};

const LessonScript& lesson_for(const GameType& type);

/// A game's first lesson, which the player takes from the first seat.
class Lesson {
public:
    explicit Lesson(const GameType& type);

    const Moment& now() const { return now_; }
    const LessonStep& step() const { return script_.steps[at_]; }
    /// From 1.
    std::size_t number() const { return at_ + 1; }
    std::size_t length() const { return script_.steps.size(); }
    /// Whether the step's move has been made.
    bool is_passed() const { return is_passed_; }

    /// A right move.
    std::string answer() const;
    /// Makes a legal move if it is right, and says whether it was.
    bool attempt(std::string_view move);
    /// From a step that is passed. False after the last.
    bool go_on();

private:
    bool is_right(std::string_view move) const;
    void begin_step();

    const GameType* type_;
    const LessonScript& script_;
    std::size_t at_ = 0;
    bool is_passed_ = false;
    Moment now_;
};

}  // namespace parlour::core
