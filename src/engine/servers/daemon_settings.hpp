#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "engine/servers/log.hpp"
#include "protocol/link/address.hpp"

namespace parlour::engine {

struct DaemonSettings {
    protocol::Address address;
    std::optional<std::string> token;
    std::size_t max_clients = 1024;
    std::optional<std::chrono::seconds> idle_timeout;
    std::optional<protocol::Address> metrics;
    Log log;
};

}  // namespace parlour::engine
