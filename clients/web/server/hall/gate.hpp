#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/link/url.hpp"

namespace parlour::web {

/// Which requests are meant for this server. Any page on the web can make a browser send one to a local port,
/// by a name that it controls or from its own origin.
struct Gate {
    /// The server's own names and addresses, each with its port.
    std::vector<protocol::Address> own;
    std::optional<protocol::Url> public_url;
    /// Pages elsewhere that may use `/engine`.
    std::vector<protocol::Url> engine_origins;

    /// `local` is the address that the connection came to.
    bool admits_host(std::string_view host, const protocol::Address& local) const;
    /// A program that is no browser sends none.
    bool admits_origin(std::optional<std::string_view> origin, std::string_view host,
                       bool is_for_engine) const;
};

}  // namespace parlour::web
