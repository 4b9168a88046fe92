#pragma once

#include <cstdint>
#include <optional>

#include "clients/core/state/clocks.hpp"
#include "protocol/link/link.hpp"

namespace parlour::web {

/// The server's own `parlour-engine --listen`, which all its games share. It is started again if it ends.
class EngineDaemon {
public:
    /// On a free port of loopback, with a fresh token.
    static Result<EngineDaemon> start();

    const protocol::Endpoint& endpoint() const { return endpoint_; }
    std::int64_t restarts() const { return restarts_; }
    /// Passes its complaints on, and starts it again, on the same port, if need be.
    void watch();

private:
    EngineDaemon() = default;

    Result<void> launch();

    protocol::Endpoint endpoint_;
    std::optional<protocol::Link> link_;
    core::Milliseconds launched_at_{0};
    std::int64_t restarts_ = 0;
};

}  // namespace parlour::web
