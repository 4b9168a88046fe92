#pragma once

#include <string>

#include "games/json/json_parts.hpp"

namespace parlour::web {

using game_json::Json;
using game_json::or_null;

/// A file's name need not be UTF-8, and JSON must be.
inline std::string text_of(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace parlour::web
