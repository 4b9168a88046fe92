#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "clients/web/server/net/channel.hpp"
#include "protocol/link/address.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}  // namespace boost::asio

// HTTP and WebSockets, with nothing of Parlour in them.
namespace parlour::web {

struct HttpRequest {
    /// Whether it is a GET or a HEAD.
    bool only_reads = true;
    bool asks_for_web_socket = false;
    bool takes_gzip = false;
    /// Without any query.
    std::string_view path;
    std::string_view host;
    std::optional<std::string_view> origin;
    /// The address that it came to.
    protocol::Address local;
};

struct HttpAnswer {
    int status = 200;
    std::string body;
    std::string_view type = "text/plain; charset=utf-8";
    bool is_gzipped = false;
    /// In place of the rest: what takes the WebSocket.
    std::shared_ptr<Receiver> receiver;
    /// Whether the server pings it, since its client has no sign of life of its own.
    bool pings = false;
};

struct HttpSite {
    std::function<HttpAnswer(const HttpRequest& request)> answer;
    std::size_t most_connections = 0;
    std::size_t longest_message = 0;
};

/// Takes connections for as long as the context runs.
class HttpServer {
public:
    static Result<std::unique_ptr<HttpServer>> listen(boost::asio::io_context& context,
                                                      const protocol::Address& address);
    virtual ~HttpServer() = default;

    /// With the port that was picked, and the host as a number.
    virtual protocol::Address address() const = 0;
    virtual bool is_on_loopback() const = 0;
    virtual std::size_t connections() const = 0;
    virtual void serve(HttpSite site) = 0;
};

}  // namespace parlour::web
