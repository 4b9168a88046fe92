#include "clients/terminal/coach/judging.hpp"

#include <array>

#include "clients/core/coach/review_summary.hpp"
#include "clients/terminal/kit/graph.hpp"
#include "clients/terminal/screens/engine_wait.hpp"
#include "clients/terminal/screens/exit_status.hpp"
#include "clients/terminal/screens/idle_options.hpp"

namespace parlour::terminal {

Result<std::optional<std::vector<core::MoveReview>>> judge_moves(const Context& context, const GameType& type,
                                                                 const Referee& game, std::size_t skipped) {
    // The levels that were given for a game's bots are not for its review.
    const bool is_asked = context.is_reviewing && !context.options.seating.levels.empty();
    const core::Level level = is_asked ? context.options.seating.levels.back() : core::Level::max();
    core::EngineSettings engine = context.services.engine;
    engine.move_time = context.is_reviewing ? engine.move_time : std::nullopt;
    core::Review review(type, game, level, engine, skipped);
    const bool shows_progress = review.moves().size() > 1 && !context.options.quiet && !context.options.json;
    for (std::string shown; !review.is_done();) {
        wait_for_engine(review.engines());
        const bool had_started = review.has_started();
        if (const auto updated = review.update(); !updated) {
            return updated.error();
        }
        if (context.is_reviewing && skipped == 0 && review.has_started() && !had_started) {
            warn_of_idle_options(context, review.engines(), level.is_max());
        }
        for (const std::string& cause : review.engines().take_restarts()) {
            warn(context.console, cause + "; it has been started again");
        }
        for (const std::string& fault : review.engines().take_table_faults()) {
            warn(context.console, "warning: " + fault);
        }
        const std::string bar = "Reviewing " + progress_bar(review.progress(), context.screen.look());
        if (shows_progress && std::exchange(shown, bar) != bar) {
            context.screen.flash(bar);
        }
        // Reading the keyboard is also how signals are heard.
        const bool reads_keys = context.uses_keys() && !shows_progress && !context.options.json;
        if ((reads_keys ? context.keyboard.overhear_keys({}) : context.keyboard.overhear_lines({})) ==
            Keyboard::Heard::quit) {
            return {std::nullopt};
        }
    }
    return {review.moves()};
}

std::string numbered_move(const core::MoveReview& move) {
    return move.number + " " + move.move();
}

TextLine grade_word(const core::MoveReview& move) {
    constexpr std::array by_grade{styles::good, TextStyle{}, styles::accent, styles::accent, styles::warning};
    return move.is_forced ? TextLine("forced", styles::faint)
                          : TextLine(name_of(move.grade), by_grade[static_cast<std::size_t>(move.grade)]);
}

TextLine verdict_text(const core::MoveReview& move, const core::Seats& seats) {
    const std::string before = core::percent_text(move.best.chance);
    const std::string after = core::percent_text(move.played.chance);
    TextLine text(numbered_move(move) + ": ", styles::strong);
    text.append(grade_word(move));
    text.add(fmt::format(", {} chance {}. ", seats.possessive(move.seat),
                         before == after ? "is " + after : fmt::format("goes from {} to {}", before, after)));
    return text.add(explain(move, seats));
}

}  // namespace parlour::terminal
