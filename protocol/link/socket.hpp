#pragma once

#include "base/result.hpp"
#include "protocol/link/address.hpp"
#include "protocol/link/waiting.hpp"
#include "system/descriptor.hpp"

namespace parlour::protocol {

/// A connected TCP socket that never blocks and sends each write at once. Each of the host's addresses is
/// tried in turn. Looking up a name is bounded by the resolver, not by the deadline.
Result<Descriptor> connect_socket(const Address& address, Deadline deadline);

}  // namespace parlour::protocol
