#include "games/rule_set.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "base/spelling.hpp"
#include "base/text.hpp"

namespace parlour {
namespace {

/// The first version of the file formats with a `Rules` tag or field.
constexpr int house_rules_version = 2;

Result<const SettingType*> find_setting(const GameType& game, std::string_view key) {
    if (const SettingType* const setting = game.declaration.setting(to_lower(key))) {
        return setting;
    }
    std::vector<std::string_view> keys(game.declaration.settings.size());
    std::ranges::transform(game.declaration.settings, keys.begin(), &SettingType::key);
    return fail(errors::bad_value, "{} is not a setting of {}, which has {}{}", quote(key), game.name,
                join(keys, ", "), did_you_mean(key, keys));
}

Result<void> set_one(const GameType& game, Rules& rules, std::string_view key, std::string_view text) {
    const auto setting = find_setting(game, key);
    auto value = setting ? (*setting)->read(text) : setting.error();
    if (!value) {
        return value.error();
    }
    if ((*setting)->field != nullptr) {
        rules.*(*setting)->field = parse_integer<int>(*value);
        rules.settings.erase(std::string((*setting)->key));
    } else {
        rules.settings[std::string((*setting)->key)] = *std::move(value);
    }
    return {};
}

/// With every value checked alone and in its own spelling, and those that have a field in that field.
Result<Rules> respelt(const GameType& game, const Rules& rules) {
    constexpr std::array fields{std::pair{"repetitions", &Rules::repetitions},
                                std::pair{"target", &Rules::target}, std::pair{"reserve", &Rules::reserve}};
    Rules spelt;
    for (const auto& [key, field] : fields) {
        if (const std::optional<int> number = rules.*field) {
            if (game.declaration.setting(key) == nullptr) {
                return fail(errors::bad_value, "{} has no {} to set", game.name, key);
            }
            if (const auto set = set_one(game, spelt, key, std::to_string(*number)); !set) {
                return set.error();
            }
        }
    }
    for (const auto& [key, value] : rules.settings) {
        if (const auto set = set_one(game, spelt, key, value); !set) {
            return set.error();
        }
    }
    return spelt;
}

std::optional<std::string> value_given(const Rules& rules, const SettingType& setting) {
    if (setting.field != nullptr) {
        const std::optional<int> number = rules.*setting.field;
        return number ? std::optional(std::to_string(*number)) : std::nullopt;
    }
    const auto found = rules.settings.find(setting.key);
    return found != rules.settings.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace

Result<Rules> with_settings(const GameType& game, Rules rules, std::string_view text) {
    Rules given;
    for (const std::string_view entry : split(text, ',')) {
        if (trim(entry).empty()) {
            continue;
        }
        const std::size_t sign = entry.find('=');
        const std::string_view key = trim(entry.substr(0, sign));
        const std::string_view value = sign == std::string_view::npos ? "" : trim(entry.substr(sign + 1));
        if (const auto set = set_one(game, rules, key, value); !set) {
            return set.error();
        }
        const SettingType& setting = **find_setting(game, key);
        const std::optional<std::string> earlier = value_given(given, setting);
        if (const std::string now = value_given(rules, setting).value(); earlier.value_or(now) != now) {
            return fail(errors::bad_value, "{} is given twice, as {} and as {}", setting.key, *earlier, now);
        }
        static_cast<void>(set_one(game, given, key, value));
    }
    return rules;
}

Result<RuleSet> RuleSet::of(const GameType& game, const Rules& rules) {
    const auto name = rules.variant ? game.find_variant(*rules.variant) : game.variants.front();
    if (!name) {
        return name.error();
    }
    RuleSet set(game, *game.declaration.variant(*name));
    Result<void> taken = set.take_seats(rules);
    taken = taken ? set.take_values(rules) : taken;
    if (taken && game.declaration.check != nullptr) {
        taken = game.declaration.check(set);
    }
    if (!taken) {
        return taken.error();
    }
    // Rules that the first formats could hold keep their variant, so that their files stay as they were.
    if (set.format_version() > 1 && !set.differences().empty()) {
        set.variant_ = &set.nearest_variant();
    }
    return set;
}

Result<void> RuleSet::take_seats(const Rules& rules) {
    const int most_seats = game_->declaration.most_seats;
    if (most_seats == 2 && (rules.players != 2 || rules.teams)) {
        return fail(errors::bad_value, "{} is a game for two, without teams", game_->name);
    }
    if (rules.players < 2 || rules.players > most_seats) {
        return fail(errors::bad_value, "{} is for 2 to {} players, not {}", game_->name, most_seats,
                    rules.players);
    }
    teams_ = rules.teams || variant_->needs_teams;
    seats_ = variant_->needs_teams && rules.players == 2 ? 4 : rules.players;
    if (teams_ && seats_ != 4) {
        return variant_->needs_teams
                   ? fail(errors::bad_value, "{} is for 4 players in teams, not {}", variant_->name, seats_)
                   : fail(errors::bad_value, "teams need 4 players, not {}", seats_);
    }
    return {};
}

Result<void> RuleSet::take_values(const Rules& rules) {
    const auto given = respelt(*game_, rules);
    if (!given) {
        return given.error();
    }
    values_.reserve(settings().size());
    for (const SettingType& setting : settings()) {
        values_.push_back(value_given(*given, setting).value_or(usual(setting)));
        if (setting.limit != nullptr && number(setting.key) > most(setting)) {
            return fail(errors::bad_value, "{} must be from {} to {} {}, not {}", setting.key, setting.least,
                        most(setting), setting.limit(*this).reason, values_.back());
        }
    }
    return {};
}

const VariantType& RuleSet::nearest_variant() const {
    // Of two as near, one that fixes the seats says more. After that the first declared wins.
    const auto distance = [this](const VariantType& variant) {
        if (variant.family != variant_->family || (variant.needs_teams && !teams_)) {
            return std::pair(std::numeric_limits<int>::max(), true);
        }
        int sum = 0;
        for (const SettingType& setting : settings()) {
            sum += word(setting) == default_in(variant, setting) ? 0 : setting.weight;
        }
        return std::pair(sum, !variant.needs_teams);
    };
    return *std::ranges::min_element(game_->declaration.variants, {}, distance);
}

std::string RuleSet::default_in(const VariantType& variant, const SettingType& setting) const {
    const auto declared = variant.defaults.find(setting.key, seats_, teams_);
    std::string value = declared                 ? std::string(*declared)
                        : setting.values.empty() ? std::to_string(setting.least)
                                                 : std::string(setting.values[0]);
    if (setting.limit != nullptr) {
        return std::to_string(std::min(parse_integer<int>(value).value(), most(setting)));
    }
    return value;
}

int RuleSet::most(const SettingType& setting) const {
    return setting.limit != nullptr ? setting.limit(*this).most : setting.most;
}

const std::string& RuleSet::word(std::string_view key) const {
    return values_.at(std::ranges::find(settings(), key, &SettingType::key) - settings().begin());
}

const std::string& RuleSet::word(const SettingType& setting) const {
    return values_[&setting - settings().data()];
}

int RuleSet::number(std::string_view key) const {
    return parse_integer<int>(word(key)).value();
}

std::size_t RuleSet::place_of_value(std::string_view key) const {
    const std::string& value = word(key);
    const std::vector<std::string_view>& values = game_->declaration.setting(key)->values;
    return std::ranges::find(values, value) - values.begin();
}

Rules RuleSet::rules() const {
    Rules rules{.variant = std::string(variant_->name), .players = seats_, .teams = teams_};
    for (const SettingType& setting : settings()) {
        if (setting.field != nullptr) {
            rules.*setting.field = number(setting.key);
        } else if (differs(setting)) {
            rules.settings.emplace(setting.key, word(setting.key));
        }
    }
    return rules;
}

template <typename Filter>
std::string RuleSet::list(Filter is_listed) const {
    std::vector<std::string> entries;
    for (const SettingType& setting : settings()) {
        if (is_listed(setting)) {
            entries.push_back(fmt::format("{}={}", setting.key, word(setting.key)));
        }
    }
    return join(entries, ",");
}

std::string RuleSet::all_settings() const {
    return list([](const SettingType& /*setting*/) { return true; });
}

std::string RuleSet::differences() const {
    return list([this](const SettingType& setting) { return differs(setting); });
}

std::string RuleSet::house_rules() const {
    return list([this](const SettingType& setting) { return setting.tag.empty() && differs(setting); });
}

std::string RuleSet::name() const {
    return std::string(trim(fmt::format("{} {}", variant_->name, differences())));
}

int RuleSet::format_version() const {
    return std::max(variant_->format_version, house_rules().empty() ? 1 : house_rules_version);
}

}  // namespace parlour
