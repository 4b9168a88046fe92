#include "games/dominoes/settings.hpp"

#include <type_traits>

#include "games/dominoes/game.hpp"
#include "games/rule_set.hpp"

namespace parlour::dominoes {
namespace {

/// Shows `visit` each declared key, and the field that holds it.
template <typename Fields, typename Visitor>
void each_setting(Fields& settings, Visitor visit) {
    visit("tiles", settings.tiles);
    visit("first", settings.first);
    visit("lead", settings.lead);
    visit("spinner", settings.has_spinner);
    visit("count", settings.counting);
    visit("blocked", settings.blocked);
    visit("award", settings.award);
    visit("capicua", settings.capicua);
    visit("exact", settings.is_exact);
    visit("reset", settings.has_reset);
    visit("target", settings.target);
    visit("reserve", settings.reserve);
}

}  // namespace

Result<Settings> Settings::of(const Rules& rules) {
    const auto rule_set = RuleSet::of(game_type(), rules);
    if (!rule_set) {
        return rule_set.error();
    }
    return from(*rule_set);
}

Settings Settings::from(const RuleSet& rules) {
    Settings settings{
        .variant = static_cast<Variant>(&rules.variant() - rules.game().declaration.variants.data()),
        .seats = static_cast<std::uint8_t>(rules.seats()),
        .teams = rules.teams()};
    each_setting(settings, [&rules]<typename Field>(std::string_view key, Field& field) {
        if constexpr (std::is_same_v<Field, bool>) {
            field = rules.is_on(key);
        } else if constexpr (std::is_enum_v<Field>) {
            field = rules.choice<Field>(key);
        } else {
            field = static_cast<Field>(rules.number(key));
        }
    });
    return settings;
}

RuleSet Settings::rule_set() const {
    const GameType& game = game_type();
    Rules spelt{.variant = std::string(game.variants[static_cast<std::size_t>(variant)]),
                .players = seats,
                .teams = teams};
    each_setting(*this, [&]<typename Field>(std::string_view key, Field field) {
        if constexpr (std::is_same_v<Field, bool>) {
            spelt.settings.emplace(key, field ? "yes" : "no");
        } else if constexpr (std::is_enum_v<Field>) {
            spelt.settings.emplace(key,
                                   game.declaration.setting(key)->values[static_cast<std::size_t>(field)]);
        } else {
            spelt.settings.emplace(key, std::to_string(field));
        }
    });
    return *RuleSet::of(game, spelt);
}

Rules Settings::rules() const {
    return rule_set().rules();
}

}  // namespace parlour::dominoes
