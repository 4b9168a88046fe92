#include <fmt/core.h>

#include "base/text.hpp"
#include "system/files.hpp"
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
constexpr std::array<Policy, 12> policies{{
)";

constexpr std::string_view postamble = R"(}};
// clang-format on

}  // namespace

const Policy& Policy::of(const Settings& settings) {
    const std::size_t without_count = settings.has_draws() ? 1 : 2;
    return policies[4 * (settings.has_count() ? 0 : without_count) + settings.seats - (settings.teams ? 1 : 2)];
}

}  // namespace parlour::dominoes
)";

/// The text of src/players/dominoes/policy.cpp, with a policy for each variant and seating.
Result<std::string> write_policies(const train::PolicyOptions& options, const Workers& workers) {
    std::string source = fmt::format("{}{}", first_line, preamble);
    for (const std::string_view variant : {"all_fives", "draw", "block"}) {
        for (const auto& [players, teams] : {std::pair{2, false}, {3, false}, {4, false}, {4, true}}) {
            const std::string title =
                fmt::format("{}, {}", variant, teams ? "teams" : fmt::format("{} seats", players));
            workers.report("Fitting " + title);
            const Rules rules{.variant = std::string(variant),
                              .players = players,
                              .teams = teams,
                              .target = highest_target};
            const auto [early, late] = fit_policy(*Settings::of(rules), options.hands).weights;
            source += fmt::format("    // {}\n    {{{{{{{{{}}},\n       {{{}}}}}}}}},\n", title,
                                  join(early, ", "), join(late, ", "));
        }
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
            .policy = {{.hands = 50'000}, dominoes::write_policies, dominoes::is_policy_source}};
}
