#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "protocol/link/url.hpp"

namespace parlour::terminal {

/// The client's end of a WebSocket, over TLS if the URL is `https`. After any error it is of no use.
class WebSocket {
public:
    /// To that file of the URL's folder.
    static Result<std::unique_ptr<WebSocket>> connect(const protocol::Url& url, std::string_view file);
    virtual ~WebSocket() = default;

    virtual Result<void> send(const std::string& text) = 0;
    /// None if no message has begun to come in that time.
    virtual Result<std::optional<std::string>> receive(std::chrono::milliseconds limit) = 0;
};

}  // namespace parlour::terminal
