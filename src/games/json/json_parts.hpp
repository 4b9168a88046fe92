#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "games/registry.hpp"

namespace parlour::game_json {

using Json = nlohmann::ordered_json;

template <typename T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

inline Json or_null(const std::optional<Seat>& seat) {
    return seat ? Json(number_of(*seat)) : Json();
}

/// As a seat sees it; or, with none, as an onlooker does, who has no hand and no history.
Json state_object(const GameType& type, const Referee& game, std::optional<Seat> viewer);
Json effects_array(const Effects& done);
Json catalogue_object();

Json ends_json(const std::vector<effects::OpenEnd>& ends);

/// Without its `type`.
Json ending_json(const effects::HandEnded& ended);

}  // namespace parlour::game_json
