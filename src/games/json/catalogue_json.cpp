#include "games/json/game_json.hpp"
#include "games/json/json_parts.hpp"
#include "games/rule_set.hpp"

namespace parlour::game_json {
namespace {

/// Its values are those for the fewest seats that it can have.
Json variant_json(const GameType& game, const VariantType& variant) {
    const RuleSet rules = *RuleSet::of(game, {.variant = std::string(variant.name)});
    Json values = Json::object();
    for (const SettingType& setting : game.declaration.settings) {
        values[std::string(setting.key)] =
            setting.values.empty() ? Json(rules.number(setting.key)) : Json(rules.word(setting.key));
    }
    return {{"name", variant.name},
            {"title", variant.title},
            {"players", rules.seats()},
            {"teams", rules.teams()},
            {"rules", values}};
}

Json setting_json(const SettingType& setting) {
    Json object{{"key", setting.key}, {"label", setting.label}};
    if (setting.values.empty()) {
        object["min"] = setting.least;
        object["max"] = setting.most;
    } else {
        object["values"] = setting.values;
    }
    object["help"] = setting.help;
    return object;
}

}  // namespace

Json catalogue_object() {
    Json games = Json::array();
    for (const GameType& game : game_types()) {
        Json object{{"name", game.name}, {"max_players", game.declaration.most_seats}};
        for (const VariantType& variant : game.declaration.variants) {
            object["variants"].push_back(variant_json(game, variant));
        }
        for (const SettingType& setting : game.declaration.settings) {
            object["settings"].push_back(setting_json(setting));
        }
        games.push_back(std::move(object));
    }
    return {{"games", games}};
}

}  // namespace parlour::game_json

std::string parlour::catalogue_json() {
    return game_json::catalogue_object().dump();
}
