#include <cstdlib>
#include <tuple>
#include <vector>

#include "games/dominoes/game.hpp"
#include "games/rule_set.hpp"
#include "players/dominoes/policy.hpp"

namespace parlour::dominoes {
namespace {

/// What differs between two sets of rules, with what matters most to a policy first.
auto unlikeness(const Settings& one, const Settings& other) {
    return std::tuple(one.seats != other.seats || one.teams != other.teams, one.counting != other.counting,
                      (one.award == AwardKind::one) != (other.award == AwardKind::one),
                      one.has_draws() != other.has_draws(), std::abs(one.tiles - other.tiles),
                      one.award != other.award);
}

}  // namespace

Settings FittedPolicy::settings() const {
    const Rules rules{.variant = std::string(variant), .players = seats, .teams = teams};
    return *Settings::of(*with_settings(game_type(), rules, house_rules));
}

std::size_t nearest_policy(const Settings& settings) {
    static const std::vector<Settings> made_for = [] {
        std::vector<Settings> all(fitted_policies().size());
        std::ranges::transform(fitted_policies(), all.begin(), &FittedPolicy::settings);
        return all;
    }();
    const auto nearest = std::ranges::min_element(
        made_for, {}, [&](const Settings& each) { return unlikeness(each, settings); });
    return nearest - made_for.begin();
}

const Policy& Policy::of(const Settings& settings) {
    return fitted_policies()[nearest_policy(settings)].policy;
}

Pace pace_of(const Settings& settings) {
    const FittedPolicy& fitted = fitted_policies()[nearest_policy(settings)];
    Settings made_for = fitted.settings();
    made_for.target = settings.target;
    return made_for == settings ? fitted.pace : usual_pace(settings);
}

}  // namespace parlour::dominoes
