#pragma once

#include <string_view>

#include "base/result.hpp"

namespace parlour::errors {
inline constexpr ErrorCode bad_token{"bad_token"};
inline constexpr ErrorCode idle_timeout{"idle_timeout"};
}  // namespace parlour::errors

// What a connection's first line must be, and must not.
namespace parlour::engine {

/// Any web page can make a browser send a request to a loopback port, with commands in its path or body.
bool opens_like_http(std::string_view line);

/// The time it takes does not depend on how much of the token is right.
Result<void> check_token(std::string_view line, std::string_view token);

}  // namespace parlour::engine
