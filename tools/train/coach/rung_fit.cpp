#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "players/registry.hpp"
#include "protocol/ratings.hpp"
#include "tools/train/coach/fitted_source.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/coach/practice.hpp"

// Each rung plays the one below it, and the values of `Skill` that are nearest. The skills keep their own
// ratings, which ties the ladder to the levels' scale. Above them, a rung is rated by the one below.
namespace parlour::train {
namespace {

constexpr FittedSource rungs_source{"ratings", "protocol/ratings.hpp", "parlour::protocol",
                                    "std::span<const FittedRungs> fitted_rungs()",
                                    "static const std::vector<FittedRungs> all"};

struct Pairing {
    std::size_t rung;
    /// With none, the other player is the rung below.
    std::optional<protocol::RatedStep> skill;
    double games = 0;
    double points = 0;
};

class LadderFit {
public:
    LadderFit(const StudyOptions& options, const Workers& workers) : options_(options), workers_(workers) {}

    std::vector<int> run() {
        while (elos_.size() < (*players::find_player(options_.game->name))->rungs) {
            rate_next_rung();
        }
        // A rung that measures no better than the last is still given a place.
        std::vector<int> rising;
        rising.reserve(elos_.size());
        for (const double elo : elos_) {
            rising.push_back(
                std::max(static_cast<int>(std::lround(elo)), rising.empty() ? 0 : rising.back() + 1));
        }
        return rising;
    }

private:
    void rate_next_rung() {
        constexpr double furthest_skill = 400;
        constexpr std::size_t most_skills = 4;
        const std::size_t rung = elos_.size();
        elos_.push_back(elos_.back());
        // Players of a kind can be further apart than they are against others, so this is only a first guess.
        play({rung}, options_.games / 4);
        auto skills = protocol::skill_ratings(options_.game->name, *options_.rules.variant);
        const auto distance = [&](protocol::RatedStep skill) { return std::abs(skill.elo - elos_[rung]); };
        std::size_t played = 0;
        for (; played < most_skills; ++played) {
            const auto nearest = std::ranges::min_element(skills, {}, distance);
            if (distance(*nearest) > furthest_skill) {
                break;
            }
            play({rung, *nearest}, options_.games);
            skills.erase(nearest);
        }
        if (played < 2) {
            play({rung}, 2 * options_.games);
        }
    }

    /// A costly pairing stops early, but has at least an eighth of the games.
    void play(Pairing pairing, int wanted) {
        constexpr double nodes_a_game = 500'000;
        const int games = std::max(wanted + wanted % 2, 2);
        const auto batch = static_cast<std::size_t>(std::min(games, 20));
        double nodes = 0;
        while (pairing.games < games && (8 * pairing.games < games || nodes < nodes_a_game * games)) {
            std::vector<std::pair<double, search::Nodes>> results(batch);
            workers_.share(batch, [&](std::size_t index) {
                results[index] = play_game(pairing, static_cast<std::size_t>(pairing.games) + index);
            });
            for (const auto& [points, work] : results) {
                pairing.games += 1;
                pairing.points += points;
                nodes += static_cast<double>(work);
            }
        }
        pairings_.push_back(pairing);
        refit();
        workers_.report(
            fmt::format("Rung {} against {}: {:.1f}% of {} games, so about {:.0f}", pairing.rung,
                        pairing.skill ? fmt::format("Skill {} ({})", pairing.skill->step, pairing.skill->elo)
                                      : "the one below",
                        100 * pairing.points / pairing.games, pairing.games, elos_[pairing.rung]));
    }

    /// The rung's result, and the nodes of both. Each opening or deal is played from both sides.
    std::pair<double, search::Nodes> play_game(const Pairing& pairing, std::size_t number) const {
        const std::uint64_t seed = hash_combine(hash_combine(options_.seed, pairings_.size()), number / 2);
        const int place = static_cast<int>(pairing.rung) * players::rung_parts;
        const players::SearchOptions own{.seed = fmt::format("{} own {}", seed, number), .rung = place};
        players::SearchOptions other{.seed = fmt::format("{} other {}", seed, number)};
        (pairing.skill ? other.skill : other.rung) =
            pairing.skill ? pairing.skill->step : place - players::rung_parts;
        const auto game = open_game(*options_.game, options_.rules, seed);
        search::Nodes nodes = 0;
        while (!game->outcome()) {
            const Thought thought =
                think(*options_.game, *game, index_of(game->turn()) % 2 == number % 2 ? own : other);
            nodes += thought.nodes;
            static_cast<void>(game->play(thought.move()));
        }
        return {result_for(seat_at(number % 2), *game->outcome()), nodes};
    }

    /// The likeliest ratings, by Newton's method on one at a time. Each pairing is given one more draw, so
    /// that a clean sweep has a finite rating.
    void refit() {
        constexpr double elo_per_odds = 400 / std::numbers::ln10;
        constexpr int passes = 500;
        for (std::size_t step = 0; step < passes * elos_.size(); ++step) {
            const std::size_t rung = 1 + step % (elos_.size() - 1);
            double slope = 0;
            double curvature = 0;
            for (const Pairing& pairing : pairings_) {
                const bool is_below = !pairing.skill && pairing.rung == rung + 1;
                if (pairing.rung == rung || is_below) {
                    const double other = pairing.skill ? pairing.skill->elo : elos_[pairing.rung - 1];
                    const double expected = 1 / (1 + std::exp((other - elos_[pairing.rung]) / elo_per_odds));
                    slope += (is_below ? -1 : 1) * (pairing.points + 0.5 - (pairing.games + 1) * expected);
                    curvature += (pairing.games + 1) * expected * (1 - expected);
                }
            }
            elos_[rung] += elo_per_odds * std::clamp(slope / curvature, -0.5, 0.5);
        }
    }

    const StudyOptions& options_;
    const Workers& workers_;
    std::vector<Pairing> pairings_;
    /// The first rung is random play.
    std::vector<double> elos_{0};
};

Result<std::string> write_ratings(const StudyOptions& options, const Workers& workers) {
    std::string rows;
    for (const protocol::FittedRungs& row : protocol::fitted_rungs()) {
        const bool is_asked = row.game == options.game->name && row.variant == options.rules.variant;
        rows += fmt::format("    {{\"{}\", \"{}\", {{{}}}}},\n", row.game, row.variant,
                            join(is_asked ? LadderFit(options, workers).run() : row.elos, ", "));
    }
    return rungs_source.text(rows);
}

}  // namespace

Maker<StudyOptions> ratings_maker() {
    return fitted_maker<rungs_source>(600, write_ratings);
}

}  // namespace parlour::train
