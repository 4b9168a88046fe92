#include "clients/terminal/app/rule_flags.hpp"

#include "base/text.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/terminal/kit/key_hints.hpp"

namespace parlour::terminal {
namespace {

/// For one `KEY=VALUE`.
Result<void> give_setting(const GameType& game, ClientOptions& options, std::string_view entry) {
    const auto rules = with_settings(game, options.setup.rules, entry);
    if (!rules) {
        return rules.error();
    }
    const std::size_t sign = entry.find('=');
    const SettingType& setting = *game.declaration.setting(to_lower(trim(entry.substr(0, sign))));
    const std::string value = *setting.read(trim(entry.substr(sign + 1)));
    if (const std::string& first = options.settings_given.emplace(setting.key, value).first->second;
        first != value) {
        return fail(errors::bad_argument, "{} is given twice, as {} and as {}", setting.key, first, value);
    }
    options.setup.rules = *rules;
    return {};
}

Result<void> give_settings(const GameType& game, ClientOptions& options, std::string_view list) {
    for (const std::string_view entry : split(list, ',')) {
        if (trim(entry).empty()) {
            return fail(errors::bad_value, "give KEY=VALUE, or several with commas between, not {}",
                        quote(list));
        }
        if (auto given = give_setting(game, options, entry); !given) {
            return given;
        }
    }
    return {};
}

ClientFlag variant_flag(const GameType& game) {
    return {"variant", "NAME", fmt::format("one of the variants below ({})", game.variants.front()),
            [&game](ClientOptions& options, std::string_view name) -> Result<void> {
                const auto variant = game.find_variant(name);
                if (!variant) {
                    return variant.error();
                }
                options.setup.rules.variant = *variant;
                return {};
            }};
}

ClientFlag value_flag(const GameType& game, const SettingType& setting) {
    return {setting.flag, setting.values.empty() ? "N" : join(setting.values, "|"),
            fmt::format("sets {}, which is described below", setting.key),
            [&game, &setting](ClientOptions& options, std::string_view text) -> Result<void> {
                const auto value = setting.read(text);
                return value ? give_setting(game, options, fmt::format("{}={}", setting.key, *value))
                             : value.error();
            }};
}

/// As with `--no-colour`, its dashes may be left out.
ClientFlag switch_flag(const GameType& game, const SettingType& setting, SettingType::Switch given) {
    const std::string entry = fmt::format("{}={}", setting.key, given.value);
    ClientFlag flag{given.flag, "", "sets " + entry,
                    [&game, entry](ClientOptions& options, std::string_view /*value*/) {
                        return give_setting(game, options, entry);
                    }};
    if (const std::string alias = join(split(given.flag, '-'), ""); alias != given.flag) {
        flag.aliases.push_back(alias);
    }
    return flag;
}

}  // namespace

std::vector<ClientFlag> rule_flags(const GameType& game) {
    std::vector<ClientFlag> flags{
        variant_flag(game),
        {.name = "rule",
         .value = "KEY=VALUE",
         .help = "change one of the settings below; repeat it, or put commas between",
         .apply = [&game](ClientOptions& options,
                          std::string_view list) { return give_settings(game, options, list); },
         .repeats = true}};
    for (const SettingType& setting : game.declaration.settings) {
        if (!setting.flag.empty()) {
            flags.push_back(value_flag(game, setting));
        }
        if (const auto& given = setting.switch_flag) {
            flags.push_back(switch_flag(game, setting, *given));
            // Every `--no-THING` has its `--THING`.
            if (constexpr std::string_view no = "no-"; given->flag.starts_with(no) && given->value == "no") {
                flags.push_back(switch_flag(game, setting, {given->flag.substr(no.size()), "yes"}));
            }
        }
    }
    return flags;
}

Picture variants_help(const GameType& game, int width) {
    std::vector<KeyHint> entries;
    for (const VariantType& variant : game.declaration.variants) {
        const RuleSet rules = *RuleSet::of(game, {.variant = std::string(variant.name)});
        const std::string seats =
            game.declaration.most_seats == 2
                ? ""
                : fmt::format(", for {}{}", rules.seats(), rules.teams() ? " in teams" : "");
        entries.push_back(
            {std::string(variant.name),
             fmt::format("{}{}: {}", variant.title, seats, core::spaced_settings(rules.all_settings()))});
    }
    return stack({{TextLine("Variants", styles::strong)}, glossary(entries, width)}, 0);
}

Picture settings_help(const GameType& game, int width) {
    std::vector<KeyHint> entries;
    entries.reserve(game.declaration.settings.size());
    for (const SettingType& setting : game.declaration.settings) {
        entries.push_back(
            {std::string(setting.key), fmt::format("{} ({})", setting.help, setting.choices())});
    }
    return stack({{TextLine("Settings", styles::strong)}, glossary(entries, width)}, 0);
}

}  // namespace parlour::terminal
