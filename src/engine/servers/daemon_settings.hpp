#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "protocol/link/address.hpp"

namespace parlour::engine {

struct DaemonSettings {
    protocol::Address address;
    std::optional<std::string> token;
    std::size_t max_clients = 1024;
    std::optional<std::chrono::seconds> idle_timeout;
};

}  // namespace parlour::engine
