#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::protocol {

struct Address {
    /// A name or a number, without brackets.
    std::string host = "127.0.0.1";
    std::uint16_t port = 0;

    /// `HOST:PORT`, with an IPv6 host in brackets.
    std::string text() const;

    friend bool operator==(const Address&, const Address&) = default;
};

/// Reads `[HOST:]PORT`: `7654`, `localhost:7654` or `[::1]:7654`. Port 0 is allowed, for listening.
Result<Address> parse_address(std::string_view text);

}  // namespace parlour::protocol
