#include <algorithm>

#include "games/merrills/game.hpp"
#include "tables/merrills/probe.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/coach/puzzle_hunt.hpp"
#include "tools/train/shared/table_teacher.hpp"

namespace parlour::train {
namespace {

/// The one move that keeps a win, or else a draw, by the tables. A slow result would make that a fine point.
std::optional<std::pair<std::string, merrills::Value>> only_move(const tables::Tablebase& tablebase,
                                                                 const merrills::Game& game) {
    using merrills::Value;
    std::vector<Value> values;
    for (const merrills::VariantMove move : game.choices()) {
        const auto reply = merrills::probe(tablebase, game.now().after(move));
        if (!reply || reply->value == Value::slow_win || reply->value == Value::slow_loss) {
            return std::nullopt;
        }
        values.push_back(-reply->value);
    }
    const auto best = std::ranges::max_element(values);
    if (std::ranges::count(values, *best) > 1) {
        return std::nullopt;
    }
    return std::pair(game.legal_moves()[best - values.begin()], *best);
}

/// The tables prove an answer. It is fair if a plain search sees a man's worth of reason for it, and it is as
/// hard as that search must be deep.
std::optional<Find> judge_mill(const tables::Tablebase& tablebase, const Referee& referee) {
    constexpr int clear_gap = 60;
    const auto& game = dynamic_cast<const merrills::Game&>(referee);
    const auto only = game.now().quiet_plies() < 10 && game.choices().size() > 3 ? only_move(tablebase, game)
                                                                                 : std::nullopt;
    if (!only) {
        return std::nullopt;
    }
    const Thought plain = think(merrills::game_type(), game, {.level = players::top_level, .multi_pv = 2});
    if (plain.move() != only->first || plain.lines[0].score < plain.lines[1].score + clear_gap) {
        return std::nullopt;
    }
    const auto last_miss = std::find_if(plain.favourites.rbegin(), plain.favourites.rend(),
                                        [&](const std::string& move) { return move != only->first; });
    const auto depths_missed = static_cast<int>(plain.favourites.rend() - last_miss);
    std::vector<std::string> line = plain.lines[0].pv;
    line.resize(std::min<std::size_t>(line.size(), depths_missed + 3));
    return Find{std::min((depths_missed + 1) / 2 + 1, Find::hardest), std::string(name_of(only->second)),
                line};
}

Result<std::string> write_mill_puzzles(const StudyOptions& options, const Workers& workers) {
    if (options.tables.empty()) {
        return fail(errors::bad_argument,
                    "Merrills puzzles are proved by the endgame tables; name them with --tables");
    }
    const auto teacher = TableTeacher::open(options.tables, *RuleSet::of(*options.game, {}));
    if (!teacher) {
        return teacher.error();
    }
    constexpr std::size_t longest_game = 120;
    const Hunt hunt{.variants = {options.game->variants.front()},
                    .is_spent = [](const Referee& game) { return game.moves().size() > longest_game; },
                    .judge = [&](const Referee& game) { return judge_mill(*teacher->tablebase(), game); }};
    std::string text = hunt_puzzles(hunt, options, workers);
    const auto sound = teacher->status();
    return sound ? Result(std::move(text)) : sound.error();
}

}  // namespace

Maker<StudyOptions> mill_puzzles_maker() {
    return {{.games = usual_puzzles}, write_mill_puzzles, [](const std::filesystem::path& file) {
                return is_puzzle_file(file, "merrills");
            }};
}

}  // namespace parlour::train
