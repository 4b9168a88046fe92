#pragma once

#include "base/result.hpp"

namespace parlour::errors {
inline constexpr ErrorCode cannot_connect{"cannot_connect"};
inline constexpr ErrorCode cannot_listen{"cannot_listen"};
inline constexpr ErrorCode cannot_start{"cannot_start"};
}  // namespace parlour::errors
