#pragma once

#include <vector>

#include "clients/core/engines/engine_seats.hpp"

namespace parlour::terminal {

/// Sleeps until an engine speaks, but never so long that a key would seem to go unheard.
inline void wait_for_engine(const core::EngineSeats& engines) {
    std::vector<pollfd> watched;
    for (const int descriptor : engines.descriptors()) {
        watched.push_back({descriptor, POLLIN});
    }
    protocol::poll_until(watched, protocol::after(std::chrono::milliseconds(5)));
}

}  // namespace parlour::terminal
