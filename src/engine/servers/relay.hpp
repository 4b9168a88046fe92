#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/result.hpp"
#include "protocol/commands.hpp"
#include "protocol/link/address.hpp"

namespace parlour::engine {

/// Joins standard input and output to a daemon, so that a GUI can start a remote engine as if it were
/// local. The token and the options are sent first. It fails if the daemon hangs up unasked.
Result<void> relay(const protocol::Address& address, const std::optional<std::string>& token,
                   std::span<const protocol::SetOption> options);

}  // namespace parlour::engine
