#pragma once

#include <optional>
#include <string>

namespace parlour::web {

/// How people reach the server.
struct Site {
    /// Where links begin. It ends in a slash.
    std::string base_url;
    /// None if only this machine can reach it, and so everyone is the owner.
    std::optional<std::string> owner_token;
};

}  // namespace parlour::web
