#include "clients/terminal/join/web_socket.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <openssl/ssl.h>
#include <poll.h>

#include <boost/asio/io_context.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "protocol/link/errors.hpp"
#include "protocol/link/socket.hpp"

namespace parlour::terminal {
namespace {

using Failure = boost::system::error_code;

constexpr std::chrono::seconds longest_stall{10};

/// A blocking stream of bytes for Beast. Behind OpenSSL's BIO, it is one type with TLS or without.
class Wire {
public:
    using executor_type = boost::asio::io_context::executor_type;

    explicit Wire(Descriptor socket)
        : socket_(std::move(socket)), bio_(BIO_new_socket(socket_.number(), BIO_NOCLOSE)) {
        const timeval limit{.tv_sec = longest_stall.count()};
        ::fcntl(socket_.number(), F_SETFL, 0);
        ::setsockopt(socket_.number(), SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
        ::setsockopt(socket_.number(), SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
    }
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire() { BIO_free_all(bio_); }

    /// The certificate must be for that host, and from an authority that the system trusts.
    Result<void> secure(std::string host) {
        const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> settings(SSL_CTX_new(TLS_client_method()),
                                                                    SSL_CTX_free);
        SSL_CTX_set_default_verify_paths(settings.get());
        SSL_CTX_set_verify(settings.get(), SSL_VERIFY_PEER, nullptr);
        bio_ = BIO_push(BIO_new_ssl(settings.get(), 1), bio_);
        SSL* session = nullptr;
        BIO_ctrl(bio_, BIO_C_GET_SSL, 0, static_cast<void*>(&session));
        SSL_ctrl(session, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, host.data());
        if (SSL_set1_host(session, host.c_str()) == 1 && SSL_connect(session) == 1) {
            return {};
        }
        const long verdict = SSL_get_verify_result(session);
        return fail(
            errors::cannot_connect, "TLS failed: {}",
            verdict == X509_V_OK ? "the server did not speak it" : X509_verify_cert_error_string(verdict));
    }

    bool awaits(std::chrono::milliseconds limit) const {
        pollfd state{.fd = socket_.number(), .events = POLLIN};
        return !unread_.empty() || BIO_ctrl_pending(bio_) > 0 ||
               ::poll(&state, 1, static_cast<int>(limit.count())) > 0;
    }

    executor_type get_executor() { return context_.get_executor(); }

    /// One byte at a time, so that Beast holds no part of a later message that `awaits` would not know of.
    std::size_t read_some(const auto& buffers, Failure& failure) {
        if (unread_.empty()) {
            const int size = BIO_read(bio_, bytes_.data(), static_cast<int>(bytes_.size()));
            unread_ = {bytes_.data(), static_cast<std::size_t>(std::max(size, 0))};
        }
        failure = unread_.empty() ? Failure(boost::asio::error::connection_reset) : Failure();
        const std::size_t size = boost::asio::buffer_copy(buffers, boost::asio::buffer(unread_.substr(0, 1)));
        unread_.remove_prefix(size);
        return size;
    }

    std::size_t write_some(const auto& buffers, Failure& failure) {
        std::string bytes(boost::asio::buffer_size(buffers), '\0');
        boost::asio::buffer_copy(boost::asio::buffer(bytes), buffers);
        const int size = BIO_write(bio_, bytes.data(), static_cast<int>(bytes.size()));
        failure = size <= 0 ? Failure(boost::asio::error::connection_reset) : Failure();
        return std::max(size, 0);
    }

    // Beast asks that these exist, and calls only those above.
    std::size_t read_some(const auto& buffers);
    std::size_t write_some(const auto& buffers);

    friend void teardown(boost::beast::role_type /*role*/, Wire& /*wire*/, Failure& failure) { failure = {}; }
    friend void beast_close_socket(Wire& wire) { ::shutdown(wire.socket_.number(), SHUT_RDWR); }

private:
    boost::asio::io_context context_;
    Descriptor socket_;
    BIO* bio_;
    std::array<char, 16384> bytes_{};
    std::string_view unread_;
};

class BeastSocket final : public WebSocket {
public:
    explicit BeastSocket(Descriptor socket) : stream_(std::move(socket)) {}

    Result<void> shake_hands(const protocol::Url& url, std::string_view file) {
        if (auto secured = url.is_secure ? stream_.next_layer().secure(url.address.host) : Result<void>();
            !secured) {
            return secured;
        }
        Failure failure;
        boost::beast::websocket::response_type response;
        stream_.handshake(response, url.authority(), url.path + std::string(file), failure);
        return failure == boost::beast::websocket::error::upgrade_declined
                   ? fail(errors::cannot_connect, "it answered with the HTTP status {}",
                          response.result_int())
                   : outcome(failure);
    }

    Result<void> send(const std::string& text) override {
        Failure failure;
        stream_.write(boost::asio::buffer(text), failure);
        return outcome(failure);
    }

    Result<std::optional<std::string>> receive(std::chrono::milliseconds limit) override {
        if (!stream_.next_layer().awaits(limit)) {
            return {std::nullopt};
        }
        Failure failure;
        boost::beast::flat_buffer message;
        const std::size_t size = stream_.read(message, failure);
        if (failure) {
            return outcome(failure).error();
        }
        return {std::string(static_cast<const char*>(message.data().data()), size)};
    }

private:
    static Result<void> outcome(Failure failure) {
        return failure ? fail(errors::cannot_connect, "the connection failed: {}", failure.message())
                       : Result<void>();
    }

    boost::beast::websocket::stream<Wire, false> stream_;
};

}  // namespace

Result<std::unique_ptr<WebSocket>> WebSocket::connect(const protocol::Url& url, std::string_view file) {
    // OpenSSL writes to the socket as to a file.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    auto socket = protocol::connect_socket(url.address, protocol::after(std::chrono::seconds(5)));
    if (!socket) {
        return socket.error();
    }
    auto connection = std::make_unique<BeastSocket>(*std::move(socket));
    if (const auto shaken = connection->shake_hands(url, file); !shaken) {
        return shaken.error().within(url.folder());
    }
    return {std::move(connection)};
}

}  // namespace parlour::terminal
