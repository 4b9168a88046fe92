#pragma once

#include <optional>
#include <string>

#include "base/result.hpp"
#include "engine/session/host.hpp"
#include "engine/session/options.hpp"

namespace parlour::engine {

/// Runs one session on standard input and output, until it ends or a signal ends it. Given a command, it
/// runs that in place of the input.
Result<void> serve_stdio(const SessionOptions& options, Host& host,
                         const std::optional<std::string>& command = {});

}  // namespace parlour::engine
