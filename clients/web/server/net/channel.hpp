#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace parlour::web {

/// The way out of a WebSocket.
class Channel {
public:
    virtual ~Channel() = default;

    /// Messages go in order. One that finds too much waiting ends the connection.
    virtual void send(std::string text, std::function<void()> when_sent) = 0;
    /// Once all that waits has been sent.
    virtual void close() = 0;
};

/// What is at the server's end of one.
class Receiver {
public:
    virtual ~Receiver() = default;

    virtual void open(const std::weak_ptr<Channel>& channel) = 0;
    /// Nothing more is read until `read_on` is called.
    virtual void receive(std::string_view message, bool is_binary, std::function<void()> read_on) = 0;
    /// It is the last call.
    virtual void hang_up() = 0;
};

}  // namespace parlour::web
