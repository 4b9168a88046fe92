#pragma once

#include "base/result.hpp"
#include "engine/servers/daemon_settings.hpp"
#include "engine/session/host.hpp"
#include "engine/session/options.hpp"

namespace parlour::engine {

/// Gives each connection a session of its own, until a stop signal.
Result<void> serve_tcp(const DaemonSettings& settings, const SessionOptions& options, Host& host);

}  // namespace parlour::engine
