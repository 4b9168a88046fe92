#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "protocol/link/endpoint.hpp"
#include "protocol/link/url.hpp"

namespace parlour::web {

struct ServerOptions {
    /// The help or the version, if that is all that is wanted.
    std::optional<std::string> answer;
    protocol::Address address{.port = 7655};
    bool opens_browser = true;
    std::optional<protocol::Url> public_url;
    /// For the games, in place of the server's own daemon.
    std::optional<protocol::Endpoint> engine;
    /// What `/engine` asks for.
    std::optional<std::string> token;
    std::vector<protocol::Url> engine_origins;
    std::filesystem::path state_folder;
    std::size_t most_connections = 4096;
    std::size_t most_games = 2000;
};

Result<ServerOptions> read_command_line(const std::vector<std::string>& words);

}  // namespace parlour::web
