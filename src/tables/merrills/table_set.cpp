#include "tables/merrills/table_set.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/merrills/game.hpp"

namespace parlour::merrills {

Result<TableSet> TableSet::of(const RuleSet& rules) {
    const Settings settings = Settings::of(rules);
    if (settings.quiet_limit > longest_quiet_limit) {
        return fail(errors::bad_value,
                    "tables need a quiet_limit of at most {}, since a distance has one byte",
                    longest_quiet_limit);
    }
    if (settings.bars_mill_again && settings.from_mills == FromMills::never) {
        return fail(errors::bad_value,
                    "{} has no tables with from_mills=never, since a step that takes nothing could then bar "
                    "the next",
                    rules.variant().name);
    }
    return settings == Settings() ? TableSet() : TableSet(settings, rules.name());
}

Result<TableSet> TableSet::named(std::string_view name) {
    const std::string_view variant = name.substr(0, name.find(' '));
    const auto spelt = with_settings(game_type(), {std::string(variant)}, name.substr(variant.size()));
    const auto rules = spelt ? RuleSet::of(game_type(), *spelt) : spelt.error();
    auto set = rules ? of(*rules) : rules.error();
    if (set && set->rules_ != name) {
        return fail(errors::bad_value, "the tables for {} belong in {}", quote(name), set->folder());
    }
    return set;
}

std::string TableSet::folder() const {
    return rules_.empty() ? "merrills" : "merrills/" + rules_;
}

std::vector<Sector> TableSet::sectors() const {
    std::vector<Sector> all;
    for (int in_hand = 0; in_hand <= 2 * settings_.men; ++in_hand) {
        for (int men = 0; men + in_hand <= 2 * settings_.men; ++men) {
            for (int fewer = 0; fewer <= men / 2; ++fewer) {
                all.push_back({fewer, men - fewer, in_hand, settings_});
                all.push_back({men - fewer, fewer, in_hand, settings_});
            }
        }
    }
    std::erase_if(all, [](Sector sector) { return !sector.exists(); });
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

tables::TableSpec TableSet::spec(Sector sector) const {
    const std::string hands =
        sector.is_placing() ? fmt::format("-hands-{}-{}", sector.mover_hand(), sector.opponent_hand()) : "";
    return {.number = sector.number(),
            .name = fmt::format("{}/{}-{}{}", folder(), sector.mover, sector.opponent, hands),
            .size = sector.bytes(),
            .may_end_set = sector.is_placing() || sector.mover >= sector.opponent,
            .rules = rules_,
            .has_filler = sector.is_placing()};
}

tables::Catalogue TableSet::catalogue() const {
    tables::Catalogue specs;
    for (const Sector sector : sectors()) {
        specs.push_back(spec(sector));
    }
    return specs;
}

}  // namespace parlour::merrills
