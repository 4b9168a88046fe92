#include "engine/servers/status_server.hpp"

#include <chrono>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "system/prometheus.hpp"

namespace parlour::engine {
namespace {

namespace http = boost::beast::http;
using TcpSocket = boost::asio::ip::tcp::socket;

/// Scrapers are few, and must not take the clients' descriptors.
constexpr long most_visits = 16;

http::response<http::string_body> respond(const http::request<http::empty_body>& request,
                                          const StatusPages& pages) {
    const auto path = request.target().substr(0, request.target().find('?'));
    http::response<http::string_body> response(http::status::ok, request.version());
    response.set(http::field::content_type,
                 std::string(path == "/metrics" ? prometheus::content_type : "text/plain"));
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
        response.result(http::status::method_not_allowed);
        response.set(http::field::allow, "GET, HEAD");
    } else if (path == "/metrics") {
        response.body() = pages.metrics();
    } else if (path == "/healthz") {
        response.result(pages.is_healthy() ? http::status::ok : http::status::service_unavailable);
        response.body() = pages.is_healthy() ? "ok\n" : "stopping\n";
    } else {
        response.result(http::status::not_found);
        response.body() = "There are only /healthz and /metrics.\n";
    }
    response.keep_alive(false);
    response.prepare_payload();
    if (request.method() == http::verb::head) {
        response.body().clear();
    }
    return response;
}

/// One request and its answer. It lives in its handlers.
struct StatusVisit : std::enable_shared_from_this<StatusVisit> {
    StatusVisit(TcpSocket accepted, std::shared_ptr<const StatusPages> shown)
        : socket(std::move(accepted)), pages(std::move(shown)) {}

    void begin() {
        timer.expires_after(std::chrono::seconds(5));
        timer.async_wait([weak = weak_from_this()](boost::system::error_code failure) {
            if (const auto self = weak.lock()) {
                self->socket.close(failure);
            }
        });
        http::async_read(
            socket, buffer, request,
            [self = shared_from_this()](boost::system::error_code failure, std::size_t /*size*/) {
                if (!failure) {
                    self->response = respond(self->request, *self->pages);
                    http::async_write(self->socket, self->response,
                                      [self](boost::system::error_code /*failure*/, std::size_t /*size*/) {});
                }
            });
    }

    TcpSocket socket;
    std::shared_ptr<const StatusPages> pages;
    boost::asio::steady_timer timer{socket.get_executor()};
    boost::beast::flat_buffer buffer;
    http::request<http::empty_body> request;
    http::response<http::string_body> response;
};

struct StatusListener : std::enable_shared_from_this<StatusListener> {
    StatusListener(boost::asio::ip::tcp::acceptor listening, StatusPages shown)
        : acceptor(std::move(listening)), pages(std::make_shared<const StatusPages>(std::move(shown))) {}

    void accept() {
        acceptor.async_accept(
            [self = shared_from_this()](boost::system::error_code failure, TcpSocket socket) {
                if (!failure && self->pages.use_count() <= most_visits) {
                    std::make_shared<StatusVisit>(std::move(socket), self->pages)->begin();
                }
                // With no descriptor left, trying again at once would spin.
                self->pause.expires_after(std::chrono::milliseconds(failure ? 250 : 0));
                self->pause.async_wait([self](boost::system::error_code /*failure*/) { self->accept(); });
            });
    }

    boost::asio::ip::tcp::acceptor acceptor;
    std::shared_ptr<const StatusPages> pages;
    boost::asio::steady_timer pause{acceptor.get_executor()};
};

}  // namespace

Result<protocol::Address> serve_status(boost::asio::io_context& context, const protocol::Address& address,
                                       StatusPages pages) try {
    using Resolver = boost::asio::ip::tcp::resolver;
    const auto found =
        Resolver(context).resolve(address.host, std::to_string(address.port), Resolver::numeric_service);
    const auto listener = std::make_shared<StatusListener>(
        boost::asio::ip::tcp::acceptor(context, found.begin()->endpoint()), std::move(pages));
    listener->accept();
    const auto bound = listener->acceptor.local_endpoint();
    return protocol::Address{bound.address().to_string(), bound.port()};
} catch (const boost::system::system_error& error) {
    return fail(errors::cannot_listen, "cannot serve metrics on {}: {}", address.text(),
                error.code().message());
}

}  // namespace parlour::engine
