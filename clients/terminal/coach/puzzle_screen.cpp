#include "base/text.hpp"
#include "clients/core/coach/puzzle_attempt.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/coach/board_page.hpp"
#include "clients/terminal/coach/judging.hpp"
#include "clients/terminal/coach/screens.hpp"

namespace parlour::terminal {
namespace {

using core::Puzzle;

/// One puzzle, until the player goes on or leaves.
class PuzzleScreen {
public:
    PuzzleScreen(const Context& context, const GameView& view, core::PuzzleLog& log, std::size_t place)
        : context_(context),
          view_(view),
          attempt_(log, place),
          place_(place),
          pages_(context, view, attempt_.seats()) {}

    /// False if the player leaves.
    Result<bool> run() {
        while (true) {
            const BoardPages::Choice choice =
                pages_.ask({.heading = heading(),
                            .now = start_,
                            .viewer = solver(),
                            .words = {TextLine(
                                fmt::format("You are {}. {}", pages_.seats()[solver()].side, puzzle_.task()),
                                styles::strong)},
                            .actions = {{"answer", "s", "show the answer"}},
                            .takes_move = true});
            if (choice.action == "quit") {
                return false;
            }
            const Result<bool> is_right = choice.move.empty() ? false : check(choice.move);
            if (!is_right) {
                return is_right.error();
            }
            note_first_try(*is_right);
            if (*is_right || choice.move.empty()) {
                return show_answer(*is_right ? choice.move : puzzle_.answer(), *is_right);
            }
            pages_.say(TextLine(attempt_.objection(choice.move), styles::warning));
        }
    }

private:
    Seat solver() const { return attempt_.solver(); }

    std::string heading() const {
        return puzzle_.goal == Puzzle::Goal::mend
                   ? "a puzzle from your own game"
                   : fmt::format("puzzle {}, grade {} of {}", place_ + 1, puzzle_.grade, Puzzle::hardest);
    }

    Result<bool> check(const std::string& move) const {
        if (const std::optional<bool> is_right = attempt_.is_right(move)) {
            return *is_right;
        }
        const auto judged =
            judge_moves(context_, view_.type(), *start_.after(move)->game, puzzle_.moves.size());
        return judged ? Result(*judged && (*judged)->front().is_sound()) : judged.error();
    }

    void note_first_try(bool is_right) {
        if (const auto noted = attempt_.note(is_right); !noted) {
            warn(context_.console, "warning: your progress is not saved: " + noted.error().message);
        }
    }

    bool show_answer(const std::string& move, bool was_found) {
        const std::vector<std::string> line = attempt_.line_from(move);
        const std::string merit = attempt_.merit(move);
        TextLine words =
            was_found ? TextLine("Right: ", styles::good) : TextLine("The answer is ", styles::accent);
        words.add(move, styles::strong).add(merit.empty() ? "." : ". " + merit);
        words.add(line.size() > 1 ? fmt::format(" Then may come {}.", join(std::span(line).subspan(1))) : "");
        // No move is taken now, so the board must not say "your turn".
        pages_.set_seats(core::board_seats(view_.type(), *start_.game));
        std::vector<core::Moment> steps{*start_.after(move)};
        while (true) {
            Page page{.heading = heading(),
                      .now = steps.back(),
                      .viewer = solver(),
                      .words = {words},
                      .actions = {{"next", "enter", "next puzzle"}}};
            if (line.size() > 1) {
                page.actions.insert(page.actions.end(),
                                    {{"forward", "right", "see what follows"}, {"back", "left", "back"}});
            }
            const std::string action = pages_.ask(page).action;
            if (action == "next" || action == "quit") {
                return action == "next";
            }
            if (action == "forward" && steps.size() < line.size()) {
                steps.push_back(*steps.back().after(line[steps.size()]));
            } else if (action == "back" && steps.size() > 1) {
                steps.pop_back();
            }
        }
    }

    const Context& context_;
    const GameView& view_;
    core::PuzzleAttempt attempt_;
    const Puzzle& puzzle_ = attempt_.puzzle();
    const core::Moment& start_ = attempt_.start();
    std::size_t place_;
    BoardPages pages_;
};

}  // namespace

Exit set_puzzles(const Context& context, const GameView& view) {
    core::PuzzleLog log(view.type(), context.services.saved_games);
    for (const std::string& fault : log.faults()) {
        warn(context.console, "warning: " + fault);
    }
    const ClientOptions& options = context.options;
    if (options.number > std::ssize(log.puzzles())) {
        return give_up(context.console,
                       fail(errors::bad_argument, "{} has {} puzzles, so there is no number {}",
                            view.traits().title, log.puzzles().size(), *options.number),
                       Exit::bad_request);
    }
    std::optional<std::size_t> place =
        options.number ? std::optional<std::size_t>(*options.number - 1) : log.next(options.grade);
    for (; place; place = log.next(options.grade)) {
        const Result<bool> goes_on = PuzzleScreen(context, view, log, *place).run();
        if (!goes_on) {
            return give_up(context.console, goes_on.error(), Exit::no_engine);
        }
        if (!*goes_on) {
            break;
        }
    }
    context.screen.print({fmt::format("You have solved {} of {} puzzles, and are at grade {}.{}",
                                      log.solved(), log.puzzles().size(), log.grade(),
                                      place ? "" : " None of those you asked for is left.")});
    return Exit::ok;
}

}  // namespace parlour::terminal
