#include <array>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/dominoes/hand.hpp"
#include "players/dominoes/world.hpp"
#include "tools/train/syllabus.hpp"

namespace parlour::dominoes {
namespace {

struct Example {
    Features features;
    double result;
};

class LeastSquares {
public:
    /// The plays of one choice. Only their differences from their mean are used.
    void add(const std::vector<Example>& plays) {
        const auto count = static_cast<double>(plays.size());
        std::array<double, feature_count> mean{};
        for (const Example& play : plays) {
            for (std::size_t row = 0; row < feature_count; ++row) {
                mean[row] += play.features[row] / count;
            }
        }
        for (const Example& play : plays) {
            for (std::size_t row = 0; row < feature_count; ++row) {
                const double offset = (play.features[row] - mean[row]) / feature_unit;
                equations_[row].back() += offset * play.result;
                for (std::size_t column = 0; column < feature_count; ++column) {
                    equations_[row][column] += offset * play.features[column] / feature_unit;
                }
            }
        }
    }

    /// By Gauss-Jordan elimination. The equations are positive definite, so they need no pivoting.
    FeatureWeights solve() const {
        // Holds the weights of rare and absent features near zero.
        constexpr double ridge = 200;
        Equations rows = equations_;
        for (std::size_t pivot = 0; pivot < feature_count; ++pivot) {
            rows[pivot][pivot] += ridge;
            for (std::size_t row = 0; row < feature_count; ++row) {
                const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                std::ranges::transform(rows[row], rows[pivot], rows[row].begin(),
                                       [factor](double term, double other) { return term - factor * other; });
            }
        }
        FeatureWeights weights{};
        for (std::size_t row = 0; row < feature_count; ++row) {
            weights[row] = static_cast<int>(std::lround(100 * rows[row].back() / rows[row][row]));
        }
        return weights;
    }

private:
    /// The normal equations, each with its right-hand side last.
    using Equations = std::array<std::array<double, feature_count + 1>, feature_count>;
    Equations equations_{};
};

/// The mover's points less the mean of the other sides', once the hand is played out.
double result_of(Play play, World world) {
    const std::size_t mover = world.side();
    for (world.play(play); !world.is_over();) {
        world.play(world.usual_move());
    }
    double result = 0;
    for (int side = 0; side < world.sides(); ++side) {
        const double points = world.position.scores[seat_at(side)];
        result += side == static_cast<int>(mover) ? points : -points / (world.sides() - 1);
    }
    return result;
}

Policy improve(const Policy& policy, const Settings& settings, int hands) {
    std::array<LeastSquares, 2> phases;
    std::vector<Example> examples;
    for (int number = 1; number <= hands; ++number) {
        const Shuffle shuffle = Shuffle::of(std::to_string(hands), number, settings.seats);
        World world{Hand::deal(settings, shuffle.deck, shuffle.lot, {})->now(), {}, &policy};
        for (; !world.is_over(); world.play(world.usual_move())) {
            if (!world.has_choice()) {
                continue;
            }
            const Outlook outlook(world.position, world.common);
            examples.clear();
            for (const Play play : distinct_plays(world.position)) {
                examples.push_back({outlook.features_of(play), result_of(play, world)});
            }
            phases[Policy::phase_of(world.position)].add(examples);
        }
    }
    return {{phases[0].solve(), phases[1].solve()}};
}

Policy fit(const Rules& rules, int most_hands) {
    Policy policy{};
    for (FeatureWeights& weights : policy.weights) {
        weights[points_scored] = 100;
        weights[pips_shed] = 1;
    }
    for (const int hands : {most_hands / 10, most_hands / 5, most_hands}) {
        policy = improve(policy, *Settings::of(rules), hands);
    }
    return policy;
}

constexpr std::string_view preamble = R"(// Written by `parlour-train policy dominoes`.
#include "players/dominoes/policy.hpp"

namespace parlour::dominoes {
namespace {

// clang-format off
constexpr std::array<Policy, 12> policies{{
)";

constexpr std::string_view postamble = R"(}};
// clang-format on

}  // namespace

const Policy& Policy::of(const Settings& settings) {
    return policies[4 * static_cast<std::size_t>(settings.variant) + settings.seats -
                    (settings.teams ? 1 : 2)];
}

}  // namespace parlour::dominoes
)";

/// Fits the policy of each variant and seating by self-play, with so many hands in the last of three rounds.
/// Returns the text of src/players/dominoes/policy.cpp.
///
/// At each choice in a hand, every play is tried in the true deal and played out by the policy so far. Least
/// squares then explains the differences between their results by the differences between their features.
std::string fit_policies(int hands, const Workers& workers) {
    std::string source(preamble);
    for (const std::string_view variant : variant_names) {
        for (const auto& [players, teams] : {std::pair{2, false}, {3, false}, {4, false}, {4, true}}) {
            const std::string title =
                fmt::format("{}, {}", variant, teams ? "teams" : fmt::format("{} seats", players));
            workers.report("Fitting " + title);
            const Rules rules{.variant = std::string(variant),
                              .players = players,
                              .teams = teams,
                              .target = highest_target};
            const auto [early, late] = fit(rules, hands).weights;
            source += fmt::format("    // {}\n    {{{{{{{{{}}},\n       {{{}}}}}}}}},\n", title,
                                  join(early, ", "), join(late, ", "));
        }
    }
    return source + std::string(postamble);
}

}  // namespace
}  // namespace parlour::dominoes

parlour::train::Syllabus parlour::train::dominoes_syllabus() {
    return {.game = "dominoes", .policy_hands = 50'000, .fit_policy = dominoes::fit_policies};
}
