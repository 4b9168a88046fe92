#include <algorithm>
#include <cmath>
#include <map>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "search/units.hpp"
#include "tools/train/coach/fitted_source.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/coach/practice.hpp"

namespace parlour::train {
namespace {

constexpr FittedSource chances_source{"chances", "players/chances.hpp", "parlour::players",
                                      "std::span<const FittedChances> fitted_chances()",
                                      "static constexpr auto all = std::to_array<FittedChances>"};

/// For each score, how often the mover went on to lose, draw and win.
using ScoreCounts = std::map<int, std::array<int, 3>>;
using StageCounts = std::array<ScoreCounts, players::stage_count>;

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
        while (!game->outcome()) {
            const Thought thought = think(*options.game, *game, player, limits);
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
            ++counts[stage][score][static_cast<std::size_t>(2 * result_for(mover, outcomes[number]))];
        }
    }
    return counts;
}

/// The likeliest curve, by steps that halve.
players::ChanceCurve fit_curve(const ScoreCounts& counts) {
    using players::ChanceCurve;
    const auto log_likelihood = [&counts](ChanceCurve curve) {
        // A few upsets, which no score foresees, must not flatten the whole curve.
        constexpr double upsets = 3;
        double sum = 0;
        for (const auto& [score, results] : counts) {
            const players::Chances chances = curve.at(score);
            sum += results[0] * std::log(chances.loss + upsets) +
                   results[1] * std::log(chances.draw() + upsets) +
                   results[2] * std::log(chances.win + upsets);
        }
        return sum;
    };
    // Where few games are decided, the likeliest curve is a cliff, which would call a slip a blunder.
    constexpr int steepest = 10;
    ChanceCurve best{.margin = 64, .doubling = 64};
    for (int step = 32; step > 0;) {
        const std::array near{best, ChanceCurve{best.margin + step, best.doubling},
                              ChanceCurve{std::max(best.margin - step, 1), best.doubling},
                              ChanceCurve{best.margin, best.doubling + step},
                              ChanceCurve{best.margin, std::max(best.doubling - step, steepest)}};
        const auto* const likeliest = std::ranges::max_element(near, {}, log_likelihood);
        step = likeliest == near.begin() ? step / 2 : step;
        best = *likeliest;
    }
    return best;
}

std::string curves_text(const players::ChanceCurves& curves) {
    std::vector<std::string> texts;
    for (const auto [margin, doubling] : curves) {
        texts.push_back(fmt::format("{{{}, {}}}", margin, doubling));
    }
    return fmt::format("{{{{{}}}}}", join(texts, ", "));
}

Result<std::string> write_chances(const StudyOptions& options, const Workers& workers) {
    constexpr search::Nodes nodes_a_move = 3000;
    constexpr int middle_level = 3;
    std::string rows;
    for (players::FittedChances row : players::fitted_chances()) {
        if (row.game == options.game->name && row.variant == options.rules.variant) {
            workers.report("Playing at full strength");
            std::ranges::transform(count_results(options, {}, {.nodes = nodes_a_move}, workers),
                                   row.network.begin(), fit_curve);
            workers.report(fmt::format("Playing at level {}", middle_level));
            std::ranges::transform(count_results(options, {.level = middle_level}, {}, workers),
                                   row.classical.begin(), fit_curve);
        }
        rows += fmt::format("    {{\"{}\", \"{}\", {}, {}}},\n", row.game, row.variant,
                            curves_text(row.network), curves_text(row.classical));
    }
    return chances_source.text(rows);
}

}  // namespace

Maker<StudyOptions> chances_maker() {
    return {{.games = 1000}, write_chances, [](const std::filesystem::path& file) {
                return chances_source.recognises(file);
            }};
}

}  // namespace parlour::train
