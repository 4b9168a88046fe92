#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "tools/match/plan/tournament.hpp"

// What the journals and the JSON report write alike. Only their source files include it.
namespace parlour::match {

using Json = nlohmann::ordered_json;

/// With a newline. Bytes that are not UTF-8 are replaced.
inline std::string dump(const Json& value, int indent = -1) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <typename T>
void set_optional(Json& object, const char* key, const std::optional<T>& value) {
    if (value) {
        object[key] = *value;
    }
}

inline Json rules_json(const Tournament& tournament) {
    const Rules& rules = tournament.rules;
    Json object{{"players", rules.players}, {"teams", rules.teams}};
    set_optional(object, "variant", rules.variant);
    set_optional(object, "repetitions", rules.repetitions);
    set_optional(object, "target", rules.target);
    set_optional(object, "reserve", rules.reserve);
    if (const std::string house_rules = tournament.house_rules(); !house_rules.empty()) {
        object["rules"] = house_rules;
    }
    return object;
}

inline Json to_json(const Competitor& engine) {
    Json object{{"name", engine.name}};
    set_optional(object, "level", engine.level);
    set_optional(object, "skill", engine.skill);
    return object;
}

inline Json to_json(const Sprt& sprt) {
    return {{"elo0", sprt.elo0},
            {"elo1", sprt.elo1},
            {"alpha", sprt.alpha},
            {"beta", sprt.beta},
            {"model", name_of(sprt.model)}};
}

}  // namespace parlour::match
