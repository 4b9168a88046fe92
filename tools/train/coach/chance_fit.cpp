#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "search/units.hpp"
#include "tools/train/coach/fitted_source.hpp"
#include "tools/train/coach/isotonic.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/coach/practice.hpp"

namespace parlour::train {
namespace {

constexpr FittedSource chances_source{"chances", "players/chances.hpp", "parlour::players",
                                      "std::span<const FittedChances> fitted_chances()",
                                      "static constexpr auto all = std::to_array<FittedChances>"};

using StageCounts = std::array<WinCounts, players::stage_count>;

StageCounts count_results(const StudyOptions& options, const players::SearchOptions& player,
                          const search::Limits& limits, const Workers& workers) {
    struct Seen {
        Seat mover;
        std::size_t stage;
        int score;
    };
    std::vector<std::vector<Seen>> games(options.games);
    std::vector<Outcome> outcomes(games.size());
    workers.share(games.size(), [&](std::size_t number) {
        const auto game = open_game(*options.game, options.rules, hash_combine(options.seed, number));
        Memory memory(limits.nodes.value_or(0) * 6);
        while (!game->outcome()) {
            const Thought thought = think(*options.game, *game, player, limits, &memory);
            if (const int score = thought.lines.front().score; !search::is_decisive({score})) {
                games[number].push_back({game->turn(), thought.stage, score});
            }
            static_cast<void>(game->play(thought.move()));
        }
        outcomes[number] = *game->outcome();
    });
    StageCounts counts;
    for (std::size_t number = 0; number < games.size(); ++number) {
        for (const auto [mover, stage, score] : games[number]) {
            // A loss counts as the other side's win, at the opposite score.
            for (const auto& [seat, lead] : {std::pair{mover, score}, {opponent_of(mover), -score}}) {
                counts[stage][lead].positions += 1;
                counts[stage][lead].wins += std::floor(result_for(seat, outcomes[number]));
            }
        }
    }
    return counts;
}

/// Each stage also counts a little of the others' results, which decide where it has few of its own.
players::ChanceCurves fit_curves(const StageCounts& stages) {
    constexpr double borrowed_share = 0.002;
    players::ChanceCurves curves{};
    std::ranges::transform(stages, curves.begin(), [&stages](WinCounts counts) {
        for (const WinCounts& stage : stages) {
            for (const auto& [score, count] : stage) {
                counts[score].positions += borrowed_share * count.positions;
                counts[score].wins += borrowed_share * count.wins;
            }
        }
        return fit_curve(counts);
    });
    return curves;
}

std::string curves_text(const players::ChanceCurves& curves) {
    std::vector<std::string> texts;
    for (const players::ChanceCurve& curve : curves) {
        texts.push_back(fmt::format("\n        {{{{{}}}}}", join(curve.scores, ", ")));
    }
    return fmt::format("{{{{{}}}}}", join(texts, ","));
}

Result<std::string> write_chances(const StudyOptions& options, const Workers& workers) {
    constexpr search::Nodes nodes_a_move = 3000;
    constexpr int middle_level = 3;
    std::string rows;
    for (players::FittedChances row : players::fitted_chances()) {
        if (row.game == options.game->name && row.variant == options.rules.variant) {
            workers.report("Playing at full strength");
            row.network = fit_curves(count_results(options, {}, {.nodes = nodes_a_move}, workers));
            workers.report(fmt::format("Playing at level {}", middle_level));
            row.classical = fit_curves(count_results(options, {.level = middle_level}, {}, workers));
        }
        rows += fmt::format("    {{\"{}\", \"{}\", {}, {}}},\n", row.game, row.variant,
                            curves_text(row.network), curves_text(row.classical));
    }
    return chances_source.text(rows);
}

}  // namespace

Maker<StudyOptions> chances_maker() {
    return fitted_maker<chances_source>(4000, write_chances);
}

}  // namespace parlour::train
