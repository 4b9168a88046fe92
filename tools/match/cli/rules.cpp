#include "tools/match/cli/rules.hpp"

#include "games/rule_set.hpp"
#include "tools/match/engines/adapter.hpp"

namespace parlour::match {
namespace {

/// An engine that is told other rules than the referee's would only forfeit. A value that is not one of our
/// names is let through, since it may be the engine's own word for the same rules.
void refuse_other_rules(const Entrant& entrant, const RuleSet& rules, Objections& objections) {
    const GameType& game = rules.game();
    if (const auto other = find_game(entrant.option("Game").value_or("")); other && *other != &game) {
        objections.raise("option.Game is not the match's game; set it with -game");
    }
    Rules told = rules.rules();
    const std::string_view own_variant = rules.variant().name;
    const auto variant = game.find_variant(entrant.option("Variant").value_or(""));
    told.variant = variant ? *variant : own_variant;
    if (const auto text = entrant.option("Rules"); text && with_settings(game, {}, *text)) {
        told.settings.clear();
        told = *with_settings(game, told, *text);
    }
    if (const auto played = RuleSet::of(game, told); !played || played->rules() != rules.rules()) {
        objections.raise("{}", told.variant != own_variant
                                   ? "option.Variant is not the match's variant; set it with -variant"
                                   : "option.Rules is not the match's rules; set them with -rule");
    }
    for (const SettingType& setting : game.declaration.settings) {
        const auto value = setting.read(entrant.option(setting.option).value_or(""));
        if (value && *value != rules.word(setting.key)) {
            objections.raise("option.{} is not the match's; set it with -{}", setting.option,
                             setting.flag.empty() ? "rule" : setting.flag);
        }
    }
}

/// To the chess tools, `standard` is whichever variant is the default.
std::optional<std::string> read_variant(Flags& flags) {
    const auto variant = flags.value("variant").text();
    return equal_ignoring_case(variant.value_or(""), "standard") ? std::nullopt : variant;
}

/// The variant and the seats.
Rules read_table(Flags& flags, const GameType& game) {
    Rules rules{.variant = read_variant(flags), .teams = flags.has("teams")};
    const auto players = flags.number("players", 2, static_cast<int>(max_seats));
    rules.players = players.value_or(rules.teams ? 4 : 2);
    const auto variant = game.find_variant(rules.variant.value_or(""));
    if (variant && game.declaration.variant(*variant)->needs_teams && players.value_or(4) != 4) {
        flags.objections().raise("{} is for 4 players in teams, not {}", *variant, *players);
    }
    return rules;
}

/// What a setting's own flag sets it to, if that is given.
std::optional<std::string> read_own_flag(Flags& flags, const SettingType& setting) {
    if (setting.switch_flag && flags.has(setting.switch_flag->flag)) {
        return std::string(setting.switch_flag->value);
    }
    const auto text = setting.flag.empty() ? std::nullopt : flags.value(setting.flag).text();
    return text ? flags.objections().accept(setting.read(*text)) : std::nullopt;
}

/// The settings that were given by flags of their own, as `-rule` would give them.
std::string read_own_flags(Flags& flags, const GameType& game) {
    std::vector<std::string> entries;
    for (const GameType& owner : game_types()) {
        for (const SettingType& setting : owner.declaration.settings) {
            const auto value = read_own_flag(flags, setting);
            if (value && game.declaration.setting(setting.key) == nullptr) {
                flags.objections().raise("{} has no {} to set", game.name, setting.key);
            } else if (value) {
                entries.push_back(fmt::format("{}={}", setting.key, *value));
            }
        }
    }
    return join(entries, ",");
}

Rules read_settings(Flags& flags, const GameType& game, const Rules& table) {
    const std::string own = read_own_flags(flags, game);
    return flags.objections()
        .accept(with_settings(game, table, own + ',' + join(flags.texts("rule"), ",")))
        .value_or(table);
}

}  // namespace

std::vector<Flag> rule_flags() {
    std::vector<Flag> flags{
        {"game", "WORD"}, {"variant", "WORD"}, {"rule", "WORD"}, {"players", "WORD"}, {"teams"}};
    for (const GameType& game : game_types()) {
        for (const SettingType& setting : game.declaration.settings) {
            if (!setting.flag.empty()) {
                flags.push_back({std::string(setting.flag), "WORD"});
            }
            if (setting.switch_flag) {
                flags.push_back({std::string(setting.switch_flag->flag)});
            }
        }
    }
    return flags;
}

void read_rules(Flags& flags, Plan& plan) {
    Objections& objections = flags.objections();
    const GameType& usual = game_types().front();
    plan.game = objections.accept(find_game(flags.value("game").text().value_or(std::string(usual.name))))
                    .value_or(&usual);
    const GameType& game = *plan.game;
    plan.tournament.game = game.name;

    Rules asked = read_settings(flags, game, read_table(flags, game));
    for (const Entrant& entrant : plan.entrants) {
        asked = adapter_for(entrant.proto).with_defaults(game, asked);
    }
    const auto rules = objections.accept(RuleSet::of(game, asked));
    if (!rules) {
        return;
    }
    plan.tournament.rules = rules->rules();
    for (const Entrant& entrant : plan.entrants) {
        refuse_other_rules(entrant, *rules, objections);
        if (const auto fit = adapter_for(entrant.proto).check(entrant, *rules); !fit) {
            objections.raise("{}", fit.error().message);
        }
    }
}

}  // namespace parlour::match
