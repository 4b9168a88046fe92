#pragma once

#include <string>
#include <string_view>

#include "protocol/link/address.hpp"

namespace parlour::protocol {

/// Where a web server is.
struct Url {
    bool is_secure = false;
    /// With the host in lower case, and the scheme's own port if none was given.
    Address address;
    /// It ends in a slash.
    std::string path = "/";
    /// What follows `#`.
    std::string fragment;

    /// `example.org`, or `example.org:8080`, as the header `Host` has it.
    std::string authority() const;
    std::string origin() const { return (is_secure ? "https://" : "http://") + authority(); }
    /// Without the fragment.
    std::string folder() const { return origin() + path; }
};

/// Reads `http://` or `https://`, a host, and any port, path and fragment.
Result<Url> parse_url(std::string_view text);

}  // namespace parlour::protocol
