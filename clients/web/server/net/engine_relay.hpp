#pragma once

#include <memory>
#include <optional>
#include <string>

#include "clients/web/server/net/channel.hpp"
#include "protocol/link/endpoint.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}  // namespace boost::asio

namespace parlour::web {

/// Joins a WebSocket to a session of a daemon, a line to a message. With a token, the first message must be
/// `auth TOKEN`.
std::shared_ptr<Receiver> relay_engine(boost::asio::io_context& context, const protocol::Endpoint& daemon,
                                       const std::optional<std::string>& token);

}  // namespace parlour::web
