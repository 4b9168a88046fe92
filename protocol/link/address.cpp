#include "protocol/link/address.hpp"

#include "base/text.hpp"

namespace parlour::protocol {

std::string Address::text() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

Result<Address> parse_address(std::string_view text) {
    const auto refuse = [text](std::string_view reason) {
        return fail(errors::bad_value, "{} is not [HOST:]PORT: {}", quote(text), reason);
    };
    Address address;
    std::string_view port = trim(text);
    if (const std::size_t colon = port.rfind(':'); colon != std::string_view::npos && !port.ends_with(']')) {
        std::string_view host = port.substr(0, colon);
        port.remove_prefix(colon + 1);
        if (host.find_first_of("/ \t") != std::string_view::npos || printable(host) != host) {
            return refuse("the host must be a bare name or number");
        }
        const bool has_brackets = host.starts_with('[') && host.ends_with(']');
        host = has_brackets ? host.substr(1, host.size() - 2) : host;
        if (host.find_first_of(has_brackets ? "[]" : "[]:") != std::string_view::npos) {
            return refuse("an IPv6 host goes in brackets, as in [::1]:7654");
        }
        if (host.empty()) {
            return refuse("the host is missing");
        }
        address.host = host;
    }
    const auto number = parse_integer<std::uint16_t>(port);
    if (!number) {
        return refuse("it must end in a port from 0 to 65535");
    }
    address.port = *number;
    return address;
}

}  // namespace parlour::protocol
