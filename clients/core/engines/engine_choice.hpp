#pragma once

#include <optional>
#include <string>

#include "clients/core/state/clocks.hpp"
#include "protocol/link/endpoint.hpp"

namespace parlour::core {

/// Where bots, hints and analysis come from, as a command line gives it.
struct EngineChoice {
    std::optional<std::string> command;
    std::optional<std::string> address;
    std::optional<std::string> token_file;
    /// For the level `max`.
    std::optional<Milliseconds> move_time;
};

Result<protocol::Endpoint> endpoint_of(const EngineChoice& choice);

}  // namespace parlour::core
