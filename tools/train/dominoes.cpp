#include <fmt/core.h>

#include "base/text.hpp"
#include "games/dominoes/game.hpp"
#include "games/rule_set.hpp"
#include "system/files.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/dominoes_trainer.hpp"
#include "tools/train/pace_fit.hpp"
#include "tools/train/policy_fit.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::dominoes {
namespace {

constexpr std::string_view first_line = "// Written by `parlour-train policy dominoes`.";

constexpr std::string_view preamble = R"(
#include "players/dominoes/policy.hpp"

namespace parlour::dominoes {
namespace {

// clang-format off
constexpr auto policies = std::to_array<FittedPolicy>({
)";

constexpr std::string_view postamble = R"(});
// clang-format on
static_assert(policies.size() == fitted_policy_count);

}  // namespace

std::span<const FittedPolicy> fitted_policies() {
    return policies;
}

}  // namespace parlour::dominoes
)";

/// Every variant at each of its seatings, and a set of house rules for each other way of scoring.
std::vector<FittedPolicy> policies_to_fit() {
    std::vector<FittedPolicy> policies;
    const auto add = [&policies](std::string_view variant, std::string_view house_rules) {
        if (!game_type().declaration.variant(variant)->needs_teams) {
            for (const int seats : {2, 3, 4}) {
                policies.push_back({variant, house_rules, seats, false, {}});
            }
        }
        policies.push_back({variant, house_rules, max_seats, true, {}});
    };
    for (const std::string_view variant : game_type().variants) {
        add(variant, "");
    }
    add("partnership", "award=all");
    add("draw", "award=one");
    add("all_fives", "award=one");
    add("all_fives", "count=fives_threes");
    return policies;
}

/// The text of src/players/dominoes/policy.cpp.
Result<std::string> write_policies(const train::PolicyOptions& options, const Workers& workers) {
    std::string source = fmt::format("{}{}", first_line, preamble);
    for (const FittedPolicy& each : policies_to_fit()) {
        const Settings settings = each.settings();
        workers.report(fmt::format("Fitting {}, {}", settings.rule_set().name(),
                                   each.teams ? "teams" : fmt::format("{} seats", each.seats)));
        Settings endless = settings;
        endless.target = highest_target;
        const Policy policy = fit_policy(endless, options.hands);
        const Pace pace =
            can_fit_pace(settings) ? fit_pace(policy, settings, options.hands) : usual_pace(settings);
        source += fmt::format(
            "    {{\"{}\", \"{}\", {}, {},\n     {{{{{{{{{}}},\n        {{{}}}}}}}}},\n     {{{}, {}, {}, "
            "{}}}}},\n",
            each.variant, each.house_rules, each.seats, each.teams, join(policy.weights[0], ", "),
            join(policy.weights[1], ", "), pace.stride, pace.least_need, pace.lead, pace.nearest);
    }
    return source + std::string(postamble);
}

bool is_policy_source(const std::filesystem::path& file) {
    return read_head(file, first_line.size()) == first_line;
}

}  // namespace
}  // namespace parlour::dominoes

parlour::train::TrainingRecipe parlour::train::dominoes_recipe() {
    return {.game = "dominoes",
            .network = {{.rounds = 40, .games = 100'000}, dominoes::train_network, dominoes::is_network_file},
            .policy = {{.hands = 50'000}, dominoes::write_policies, dominoes::is_policy_source},
            .puzzles = hand_puzzles_maker(),
            .has_one_network_for_all_rules = true};
}
