#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/result.hpp"
#include "protocol/link/address.hpp"
#include "protocol/link/errors.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}  // namespace boost::asio

namespace parlour::engine {

struct StatusPages {
    std::function<bool()> is_healthy;
    std::function<std::string()> metrics;
};

/// Serves `/healthz` and `/metrics` over HTTP for as long as the context runs, and gives the address. It
/// shares the daemon's network thread, so an answer shows that that thread is alive.
Result<protocol::Address> serve_status(boost::asio::io_context& context, const protocol::Address& address,
                                       StatusPages pages);

}  // namespace parlour::engine
