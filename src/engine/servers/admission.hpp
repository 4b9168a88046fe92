#pragma once

#include <string_view>

#include "base/result.hpp"

namespace parlour::errors {
inline constexpr ErrorCode idle_timeout{"idle_timeout"};
}  // namespace parlour::errors

// What a connection's first line must not be.
namespace parlour::engine {

/// Any web page can make a browser send a request to a loopback port, with commands in its path or body.
bool opens_like_http(std::string_view line);

}  // namespace parlour::engine
