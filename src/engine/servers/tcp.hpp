#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "base/result.hpp"
#include "engine/session/host.hpp"
#include "engine/session/options.hpp"
#include "protocol/link/address.hpp"

namespace parlour::engine {

struct DaemonSettings {
    protocol::Address address;
    std::optional<std::string> token;
    std::size_t max_clients = 1024;
    std::optional<std::chrono::seconds> idle_timeout;
};

/// Gives each connection a session of its own, until SIGINT or SIGTERM.
Result<void> serve_tcp(const DaemonSettings& settings, const Options& options, Host& host);

}  // namespace parlour::engine
