#include "clients/terminal/screens/review_report.hpp"

#include <algorithm>
#include <cstdlib>

#include "clients/core/engines/scores.hpp"
#include "clients/core/review.hpp"
#include "clients/terminal/kit/graph.hpp"
#include "clients/terminal/screens/engine_wait.hpp"
#include "clients/terminal/screens/framing.hpp"
#include "clients/terminal/screens/idle_options.hpp"

namespace parlour::terminal {
namespace {

TextLine verdict_on(const core::MoveReview& move) {
    using Grade = core::MoveReview::Grade;
    const auto with_better = [&](TextLine verdict) {
        return verdict.add(
            fmt::format(": {} was better ({})", move.best_move, core::score_text(*move.best_score)));
    };
    switch (move.grade) {
    case Grade::forced:
        return {"forced", styles::faint};
    case Grade::best:
        return {"best", styles::good};
    case Grade::good:
        return "good";
    case Grade::unscored:
        return "the engine prefers " + move.best_move;
    case Grade::blunder:
        return with_better({"blunder", styles::warning});
    default:
        return with_better({move.grade == Grade::mistake ? "mistake" : "doubtful", styles::accent});
    }
}

TextLine review_line(const core::MoveReview& move, const core::Seats& seats) {
    TextLine line(fmt::format("{:4}  ", move.ply), styles::faint);
    line.append(padded(seats.name(move.seat), name_column(seats)))
        .add(fmt::format("{:9}", move.move), styles::strong);
    line.add(fmt::format("{:>12}  ", move.score ? core::score_text(*move.score) : ""));
    line.append(verdict_on(move));
    if (move.tables) {
        const auto& [before, after] = *move.tables;
        line.add(fmt::format("  tables: {}{}", before, before == after ? "" : ", now " + after),
                 before == after ? styles::faint : styles::warning);
    }
    return line;
}

Picture worst_mistakes(const core::Review& review, const core::Seats& seats) {
    constexpr std::size_t most_shown = 5;
    const std::vector<core::MoveReview> worst = worst_moves(review.moves(), most_shown);
    Picture list{TextLine(),
                 TextLine(worst.empty() ? "No mistake was found." : "The worst mistakes", styles::strong)};
    for (const core::MoveReview& move : worst) {
        list.add(review_line(move, seats));
    }
    return list;
}

Picture score_graph(const core::Review& review, const GameView& view, const Scene& scene) {
    int scale = 100;
    std::vector<int> leads;
    for (const core::MoveReview& move : review.moves()) {
        leads.push_back(move.lead);
        scale = std::abs(move.lead) < core::winning_score ? std::max(scale, std::abs(move.lead)) : scale;
    }
    const TextLine heading(fmt::format("{} lead{}, ply by ply", scene.seats.possessive(Seat::p1),
                                       view.traits().hides_hands ? " in points" : ""),
                           styles::strong);
    return leads.empty()
               ? Picture()
               : stack({{TextLine(), heading}, bar_graph(leads, (scale + 99) / 100 * 100, scene.look)}, 0);
}

/// Runs the review until `is_enough`. False if the player quits first.
Result<bool> run_review(const Context& context, core::Review& review,
                        const std::function<bool()>& is_enough) {
    while (!is_enough()) {
        wait_for_engine(review.engines());
        if (const auto updated = review.update(); !updated) {
            return updated.error();
        }
        for (const std::string& cause : review.engines().take_restarts()) {
            warn(context.console, cause + "; it has been started again");
        }
        for (const std::string& fault : review.engines().take_table_faults()) {
            warn(context.console, "warning: " + fault);
        }
        // Reading the keyboard is also how signals are heard.
        if (context.keyboard.overhear_lines({}) == Keyboard::Heard::quit) {
            return false;
        }
    }
    return true;
}

}  // namespace

Exit review_record(const Context& context, const GameView& view, const records::Record& record) {
    const core::Seats seats = core::watched_seats(record);
    const core::SeatState state = seat_state(*record.type, {record.game->clone()}, seats, std::nullopt);
    const Scene scene{*record.game, {}, state, seats, Seat::p1, context.screen.look()};
    const std::vector<core::Level>& levels = context.options.seating.levels;
    const core::Level level = levels.empty() ? core::Level::max() : levels.back();
    const auto tell = [&](const Picture& picture) {
        context.screen.print(context.options.quiet ? Picture() : picture);
    };

    core::Review review(record, level, context.services.engine);
    auto went_on = run_review(context, review, [&] { return review.has_started(); });
    if (went_on && *went_on) {
        warn_of_idle_options(context, review.engines(), level.is_max());
        tell({title_line(view, scene,
                         fmt::format("scores are the mover's, and +1.00 is {}", view.traits().unit))});
    }
    for (std::size_t ply = 0; went_on && *went_on && ply < record.game->moves().size(); ++ply) {
        went_on = run_review(context, review, [&] { return review.moves().size() > ply; });
        tell(review.moves().size() > ply ? Picture{review_line(review.moves()[ply], seats)} : Picture());
    }
    if (!went_on || !*went_on) {
        return went_on ? Exit::ok : give_up(context.console, went_on.error(), Exit::no_engine);
    }
    context.screen.print(worst_mistakes(review, seats));
    tell(score_graph(review, view, scene));
    if (record.game->outcome()) {
        context.screen.print(stack({{TextLine()}, tell_ending(scene)}, 0));
    }
    return Exit::ok;
}

}  // namespace parlour::terminal
