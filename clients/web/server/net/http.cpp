#include "clients/web/server/net/http.hpp"

#include <deque>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "clients/web/server/net/lingering_socket.hpp"
#include "protocol/link/errors.hpp"

namespace parlour::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using Failure = boost::system::error_code;
using BeastRequest = http::request<http::empty_body>;
/// Each connection holds it, so its count of uses is theirs.
using SharedSite = std::shared_ptr<const HttpSite>;

constexpr std::chrono::seconds time_for_a_request{10};
/// A page in a hidden tab may run its timers only once a minute.
constexpr std::chrono::seconds longest_silence{150};
constexpr std::size_t longest_backlog = std::size_t{8} << 20;
constexpr auto content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

protocol::Address address_of(const tcp::endpoint& endpoint) {
    const asio::ip::address address = endpoint.address();
    const bool is_mapped = address.is_v6() && address.to_v6().is_v4_mapped();
    return {
        is_mapped ? make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string() : address.to_string(),
        endpoint.port()};
}

class WebSocket final : public Channel, public std::enable_shared_from_this<WebSocket> {
public:
    WebSocket(tcp::socket socket, SharedSite site, std::shared_ptr<Receiver> receiver)
        : stream_(std::move(socket)), site_(std::move(site)), receiver_(std::move(receiver)) {}

    void accept(const BeastRequest& request, bool pings) {
        stream_.set_option(websocket::stream_base::timeout{time_for_a_request, longest_silence, pings});
        stream_.read_message_max(site_->longest_message);
        stream_.auto_fragment(false);
        stream_.async_accept(request, [self = shared_from_this()](Failure failure) {
            if (!failure) {
                self->receiver_->open(self);
                self->read();
            }
        });
    }

    void send(std::string text, std::function<void()> when_sent) override {
        backlog_ += text.size();
        if (backlog_ > longest_backlog) {
            // The read that fails tells the receiver, which may be the caller.
            Failure ignored;
            stream_.next_layer().close(ignored);
        } else if (!is_closing_) {
            outbox_.emplace_back(std::move(text), std::move(when_sent));
            if (outbox_.size() == 1) {
                write();
            }
        }
    }

    void close() override {
        if (!std::exchange(is_closing_, true) && outbox_.empty()) {
            write();
        }
    }

private:
    void read() {
        inbox_ = {};
        stream_.async_read(inbox_, [self = shared_from_this()](Failure failure, std::size_t size) {
            if (failure || !self->receiver_) {
                self->end();
                return;
            }
            self->receiver_->receive({static_cast<const char*>(self->inbox_.data().data()), size},
                                     self->stream_.got_binary(), [self] { self->read(); });
        });
    }

    /// The next message, or the closing.
    void write() {
        if (outbox_.empty()) {
            stream_.async_close(websocket::close_code::normal,
                                [self = shared_from_this()](Failure /*failure*/) { self->end(); });
            return;
        }
        stream_.async_write(asio::buffer(outbox_.front().first),
                            [self = shared_from_this()](Failure failure, std::size_t size) {
                                failure ? self->end() : self->note_sent(size);
                            });
    }

    void note_sent(std::size_t size) {
        const std::function<void()> when_sent = std::move(outbox_.front().second);
        outbox_.pop_front();
        backlog_ -= size;
        if (!outbox_.empty() || is_closing_) {
            write();
        }
        if (when_sent) {
            when_sent();
        }
    }

    void end() {
        Failure ignored;
        stream_.next_layer().close(ignored);
        if (const std::shared_ptr<Receiver> receiver = std::exchange(receiver_, nullptr)) {
            receiver->hang_up();
        }
    }

    websocket::stream<LingeringSocket, false> stream_;
    SharedSite site_;
    std::shared_ptr<Receiver> receiver_;
    boost::beast::flat_buffer inbox_;
    std::deque<std::pair<std::string, std::function<void()>>> outbox_;
    std::size_t backlog_ = 0;
    bool is_closing_ = false;
};

/// One request and its answer. It lives in its handlers.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(tcp::socket socket, SharedSite site) : socket_(std::move(socket)), site_(std::move(site)) {}

    void begin() {
        timer_.expires_after(time_for_a_request);
        timer_.async_wait([weak = weak_from_this()](Failure failure) {
            if (const auto self = weak.lock()) {
                self->socket_.close(failure);
            }
        });
        http::async_read_header(
            socket_, buffer_, parser_, [self = shared_from_this()](Failure failure, std::size_t /*size*/) {
                self->respond(failure ? HttpAnswer{400, "That is not a request, or is over 8 KiB.\n"}
                                      : self->answer());
            });
    }

private:
    HttpAnswer answer() const {
        if (std::cmp_greater(site_.use_count() - 1, site_->most_connections)) {
            return {503, fmt::format("The server takes {} connections at once.\n", site_->most_connections)};
        }
        const BeastRequest& request = parser_.get();
        const auto view = [](boost::beast::string_view text) {
            return std::string_view(text.data(), text.size());
        };
        const std::string_view target = view(request.target());
        Failure ignored;
        return site_->answer(
            {.only_reads = request.method() == http::verb::get || request.method() == http::verb::head,
             .asks_for_web_socket = websocket::is_upgrade(request),
             .takes_gzip = view(request[http::field::accept_encoding]).find("gzip") != std::string_view::npos,
             .path = target.substr(0, target.find('?')),
             .host = view(request[http::field::host]),
             .origin = request.count(http::field::origin) > 0
                           ? std::optional(view(request[http::field::origin]))
                           : std::nullopt,
             .local = address_of(socket_.local_endpoint(ignored))});
    }

    void respond(HttpAnswer answer) {
        if (answer.receiver) {
            std::make_shared<WebSocket>(std::move(socket_), site_, answer.receiver)
                ->accept(parser_.get(), answer.pings);
            return;
        }
        response_.result(answer.status);
        response_.set(http::field::content_type, std::string(answer.type));
        response_.set(http::field::cache_control, "no-cache");
        response_.set(http::field::vary, "Accept-Encoding");
        response_.set(http::field::allow, "GET, HEAD");
        response_.set("Content-Security-Policy", content_policy);
        response_.set("X-Content-Type-Options", "nosniff");
        response_.set("Referrer-Policy", "no-referrer");
        if (answer.is_gzipped) {
            response_.set(http::field::content_encoding, "gzip");
        }
        response_.body() = std::move(answer.body);
        response_.keep_alive(false);
        response_.prepare_payload();
        if (parser_.get().method() == http::verb::head) {
            response_.body().clear();
        }
        http::async_write(socket_, response_,
                          [self = shared_from_this()](Failure /*failure*/, std::size_t /*size*/) {
                              if (!self->parser_.is_done()) {
                                  self->socket_.linger([self](Failure /*failure*/) {});
                              }
                          });
    }

    LingeringSocket socket_;
    SharedSite site_;
    asio::steady_timer timer_{socket_.get_executor()};
    boost::beast::flat_buffer buffer_;
    http::request_parser<http::empty_body> parser_;
    http::response<http::string_body> response_;
};

class Listener final : public HttpServer {
public:
    explicit Listener(tcp::acceptor acceptor) : acceptor_(std::move(acceptor)) {}

    protocol::Address address() const override { return address_of(acceptor_.local_endpoint()); }
    bool is_on_loopback() const override { return acceptor_.local_endpoint().address().is_loopback(); }
    std::size_t connections() const override { return site_.use_count() - 1; }

    void serve(HttpSite site) override {
        site_ = std::make_shared<const HttpSite>(std::move(site));
        accept();
    }

private:
    void accept() {
        acceptor_.async_accept([this](Failure failure, tcp::socket socket) {
            // Those that wait to be refused are bounded too.
            if (!failure && connections() < 2 * site_->most_connections) {
                socket.set_option(tcp::no_delay(true), failure);
                std::make_shared<Exchange>(std::move(socket), site_)->begin();
            }
            // With no descriptor left, trying again at once would spin.
            pause_.expires_after(std::chrono::milliseconds(failure ? 250 : 0));
            pause_.async_wait([this](Failure /*failure*/) { accept(); });
        });
    }

    tcp::acceptor acceptor_;
    asio::steady_timer pause_{acceptor_.get_executor()};
    SharedSite site_;
};

}  // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::listen(asio::io_context& context,
                                                       const protocol::Address& address) try {
    const auto found = tcp::resolver(context).resolve(address.host, std::to_string(address.port),
                                                      tcp::resolver::numeric_service);
    return {std::make_unique<Listener>(tcp::acceptor(context, found.begin()->endpoint()))};
} catch (const boost::system::system_error& error) {
    return fail(errors::cannot_listen, "cannot listen on {}: {}", address.text(), error.code().message());
}

}  // namespace parlour::web
