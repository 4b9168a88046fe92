#include "clients/core/coach/lesson.hpp"
#include "clients/terminal/coach/board_page.hpp"
#include "clients/terminal/coach/screens.hpp"

namespace parlour::terminal {

Exit give_lesson(const Context& context, const GameView& view) {
    core::Lesson lesson(view.type());
    BoardPages pages(context, view, core::board_seats(view.type(), *lesson.now().game, Seat::p1));
    while (true) {
        const core::LessonStep& step = lesson.step();
        const bool is_passed = lesson.is_passed();
        const BoardPages::Choice choice = pages.ask(
            {.heading = fmt::format("lesson, step {} of {}", lesson.number(), lesson.length()),
             .now = lesson.now(),
             .words = {is_passed ? TextLine(step.praise, styles::good) : TextLine(step.text, styles::strong)},
             .actions = {is_passed ? PageAction{"next", "enter", "go on"}
                                   : PageAction{"hint", "h", "show me"}},
             .takes_move = !is_passed});
        if (choice.action == "quit") {
            context.screen.print({"Bye."});
            return Exit::ok;
        }
        if (choice.action == "next" && !lesson.go_on()) {
            break;
        }
        if (choice.action == "hint") {
            pages.point_at(lesson.answer());
            pages.say(TextLine("Play ", styles::accent).add(lesson.answer(), styles::strong).add("."));
        } else if (!choice.move.empty() && !lesson.attempt(choice.move)) {
            pages.say(TextLine(fmt::format("Not {}. ", choice.move), styles::accent).add(step.nudge));
        }
    }
    const std::string_view game = view.traits().game;
    context.screen.print({TextLine("That was the lesson. Next:", styles::accent)});
    context.screen.print(
        glossary({{fmt::format("parlour {} --elo auto", game), "a game against a bot at your own level"},
                  {fmt::format("parlour puzzle {}", game), "puzzles, from the easiest"}},
                 pages.look().window.width));
    return Exit::ok;
}

}  // namespace parlour::terminal
