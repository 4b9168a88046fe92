#include "clients/terminal/review.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "clients/terminal/kit/graph.hpp"
#include "clients/terminal/play/engines.hpp"
#include "clients/terminal/play/framing.hpp"
#include "clients/terminal/play/idle_options.hpp"
#include "clients/terminal/play/scores.hpp"
#include "clients/terminal/play/seating.hpp"
#include "clients/terminal/play/table_values.hpp"

namespace parlour::terminal {
namespace {

constexpr Milliseconds review_time{100};
constexpr std::size_t worst_shown = 5;

struct Judgement {
    std::size_t ply;
    Seat seat;
    std::string move;
    /// The mover's score with the move, and the engine's own choice. A forced move has neither.
    std::optional<protocol::InfoScore> score;
    Opinion best;
    /// What the endgame tables say for the mover, before the move and after it, if they know both.
    std::optional<std::pair<std::string, std::string>> tables;

    int loss() const {
        return score && best.score ? std::max(score_value(*best.score) - score_value(*score), 0) : 0;
    }
};

Result<Judgement> judge(Engines& engines, const Referee& game, const std::string& move, Level level) {
    Judgement judgement{game.moves().size() + 1, game.turn(), move};
    if (game.legal_moves().size() == 1) {
        return judgement;
    }
    const auto best = engines.consult(game, level);
    if (!best) {
        return best.error();
    }
    judgement.best = *best;
    judgement.score = best->score;
    if (best->move != move) {
        const auto played = engines.consult(game, level, move);
        if (!played) {
            return played.error();
        }
        judgement.score = played->move == move ? played->score : std::nullopt;
    }
    return judgement;
}

Line verdict_on(const Judgement& judgement, int blunder) {
    if (judgement.best.move.empty()) {
        return {"forced", styles::faint};
    }
    if (judgement.best.move == judgement.move) {
        return {"best", styles::good};
    }
    if (!judgement.score || !judgement.best.score) {
        return "the engine prefers " + judgement.best.move;
    }
    const int loss = judgement.loss();
    if (loss < blunder / 5) {
        return "good";
    }
    Line verdict = loss >= blunder ? Line("blunder", styles::warning)
                                   : Line(loss >= blunder / 2 ? "mistake" : "doubtful", styles::accent);
    return verdict.add(
        fmt::format(": {} was better ({})", judgement.best.move, score_text(*judgement.best.score)));
}

Line judgement_line(const Judgement& judgement, const View& view) {
    Line line(fmt::format("{:4}  ", judgement.ply), styles::faint);
    line.add(fmt::format("{:8}", view.side_name(judgement.seat)))
        .add(fmt::format("{:9}", judgement.move), styles::strong);
    line.add(fmt::format("{:>12}  ", judgement.score ? score_text(*judgement.score) : ""));
    line.append(verdict_on(judgement, view.habits().blunder));
    if (judgement.tables) {
        const auto& [before, after] = *judgement.tables;
        line.add(fmt::format("  tables: {}{}", before, before == after ? "" : ", now " + after),
                 before == after ? styles::faint : styles::warning);
    }
    return line;
}

Picture worst_mistakes(std::vector<Judgement> judgements, const View& view) {
    std::erase_if(judgements, [&](const Judgement& each) { return each.loss() < view.habits().blunder / 5; });
    std::ranges::stable_sort(judgements, std::greater<>(), &Judgement::loss);
    judgements.resize(std::min(judgements.size(), worst_shown));
    Picture list{Line(),
                 Line(judgements.empty() ? "No mistake was found." : "The worst mistakes", styles::strong)};
    for (const Judgement& judgement : judgements) {
        list.add(judgement_line(judgement, view));
    }
    return list;
}

/// In a game of two seats that keeps scores.
int lead_of(const Referee& game, Seat seat) {
    const std::vector<int> scores = game.scores();
    return scores.size() == 2 ? scores[index_of(seat)] - scores[index_of(opponent_of(seat))] : 0;
}

/// For the seat that has just moved: the game's own result, or else the tables'.
std::optional<std::string> result_after(Engines& engines, const Referee& game, Seat seat) {
    if (const std::optional<Outcome> outcome = game.outcome()) {
        const std::string_view decisive = outcome->winner == seat ? "win" : "loss";
        const std::string_view word = outcome->winner ? decisive : "draw";
        return table_result(game.scores().empty() ? word : "0", false, lead_of(game, seat));
    }
    const std::optional<std::string> value = engines.table_value(game);
    return value ? std::optional(table_result(*value, true, lead_of(game, seat))) : std::nullopt;
}

/// The first seat's lead after a move. With hidden hands no seat's estimate is the whole truth, so there it
/// is the points on the board.
int first_seats_lead(const Judgement& judgement, const Referee& after, const View& view, int before) {
    if (view.habits().hides_hands) {
        const std::vector<int> scores = after.scores();
        const int rival =
            after.setup().rules.teams ? scores[1] : *std::max_element(scores.begin() + 1, scores.end());
        return 100 * (scores.front() - rival);
    }
    return judgement.score ? score_value(*judgement.score) * (judgement.seat == Seat::p1 ? 1 : -1) : before;
}

Picture score_graph(const std::vector<int>& leads, const View& view, const Look& look) {
    int scale = 100;
    for (const int lead : leads) {
        scale = std::abs(lead) < winning_score ? std::max(scale, std::abs(lead)) : scale;
    }
    const Line heading(fmt::format("{}'s lead{}, ply by ply", view.side_name(Seat::p1),
                                   view.habits().hides_hands ? " in points" : ""),
                       styles::strong);
    return stack({{Line(), heading}, bar_graph(leads, (scale + 99) / 100 * 100, look)}, 0);
}

}  // namespace

Exit review_record(const Desk& desk, const View& view, const records::Record& record) {
    const Company company = spectated_company(view, *record.game);
    const Scene scene{*record.game, {}, company, Seat::p1, desk.screen.look()};
    // Reading the keyboard is also how signals are heard.
    const auto watch = [&](const protocol::Info& /*progress*/) {
        return desk.keyboard.overhear_lines({}) != Keyboard::Heard::quit;
    };
    const auto restarted = [&](const std::string& cause) {
        warn(desk.console, cause + "; it has been started again");
    };
    Engines engines(desk.engine, record.type->name, desk.options.engine.move_time.value_or(review_time),
                    {watch, restarted});
    const Level level = desk.options.levels.empty() ? Level{0} : desk.options.levels.back();
    const std::unique_ptr<Referee> game = *record.type->start(record.game->setup());
    if (const auto ready = engines.prepare(*game, game->turn()); !ready) {
        return give_up(desk.console, ready.error(), Exit::no_engine);
    }
    warn_of_idle_options(desk, engines, level.is_max());
    const auto tell = [&](const Picture& picture) {
        desk.screen.print(desk.options.quiet ? Picture() : picture);
    };
    tell({title_line(view, scene,
                     fmt::format("scores are the mover's, and +1.00 is {}", view.habits().unit))});

    std::vector<Judgement> judgements;
    std::vector<int> leads;
    for (const std::string& move : record.game->moves()) {
        auto judgement = judge(engines, *game, move, level);
        if (!judgement) {
            return judgement.error().code == errors::abandoned
                       ? Exit::ok
                       : give_up(desk.console, judgement.error(), Exit::no_engine);
        }
        const std::optional<std::string> before = engines.table_value(*game);
        const int lead_before = lead_of(*game, judgement->seat);
        static_cast<void>(game->play(move));
        if (const auto after = before ? result_after(engines, *game, judgement->seat) : std::nullopt) {
            judgement->tables = {table_result(*before, false, lead_before), *after};
        }
        for (const std::string& fault : engines.take_table_faults()) {
            warn(desk.console, "warning: " + fault);
        }
        tell({judgement_line(*judgement, view)});
        leads.push_back(first_seats_lead(*judgement, *game, view, leads.empty() ? 0 : leads.back()));
        judgements.push_back(*judgement);
    }
    desk.screen.print(worst_mistakes(judgements, view));
    tell(leads.empty() ? Picture() : score_graph(leads, view, scene.look));
    if (record.game->outcome()) {
        desk.screen.print(stack({{Line()}, tell_ending(view, scene)}, 0));
    }
    return Exit::ok;
}

}  // namespace parlour::terminal
