#pragma once

#include <filesystem>
#include <string>

#include "base/result.hpp"

namespace parlour::web {

/// A browser or a terminal, known by a token that it keeps.
struct Visitor {
    std::string token;
    /// Whether the machine's own saved games are theirs.
    bool is_owner = false;
};

/// 128 bits from the system, in hexadecimal.
std::string fresh_token();

/// It is made on first use, and then kept, so that the owner's link outlives a restart.
Result<std::string> owner_token(const std::filesystem::path& state_folder);

}  // namespace parlour::web
