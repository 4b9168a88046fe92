#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::errors {
inline constexpr ErrorCode bad_token{"bad_token"};
}  // namespace parlour::errors

namespace parlour::protocol {

/// The token in a `--token-file`, without a byte-order mark or the space around it. It must be one line,
/// and not empty. No error repeats it.
Result<std::string> read_token_file(const std::filesystem::path& path);

/// The time it takes does not depend on how much of the token is right. Nothing matches an empty one.
bool is_same_token(std::string_view given, std::string_view token);

/// Of a connection's first line, which must be `auth TOKEN`.
Result<void> check_token(std::string_view line, std::string_view token);

}  // namespace parlour::protocol
