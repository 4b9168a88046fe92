#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/role.hpp>

namespace parlour::web {

/// Closing a socket with input unread resets the connection, and the other end may then never see why it was
/// refused. This one reads to the end first. Its owner's timer must close it, if the end never comes.
class LingeringSocket : public boost::asio::ip::tcp::socket {
public:
    explicit LingeringSocket(boost::asio::ip::tcp::socket socket) : basic_stream_socket(std::move(socket)) {}

    template <typename Handler>
    void linger(Handler when_done) {
        boost::system::error_code ignored;
        shutdown(shutdown_send, ignored);
        discard_input(std::move(when_done));
    }

    /// Beast ends a WebSocket with this. Its own, in Boost 1.74, gives up after one read.
    template <typename Handler>
    friend void async_teardown(boost::beast::role_type /*role*/, LingeringSocket& socket, Handler when_done) {
        socket.linger(std::move(when_done));
    }

private:
    template <typename Handler>
    void discard_input(Handler when_done) {
        // The server has one thread, and nothing reads this.
        static std::array<char, std::size_t{16} << 10> discarded;
        async_read_some(boost::asio::buffer(discarded), [this, when_done = std::move(when_done)](
                                                            boost::system::error_code failure,
                                                            std::size_t /*size*/) mutable {
            failure ? when_done(boost::system::error_code()) : discard_input(std::move(when_done));
        });
    }
};

}  // namespace parlour::web
