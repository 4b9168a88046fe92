#include "protocol/link/url.hpp"

#include "base/text.hpp"

namespace parlour::protocol {
namespace {

std::uint16_t usual_port(bool is_secure) {
    return is_secure ? 443 : 80;
}

}  // namespace

std::string Url::authority() const {
    const std::string text = address.text();
    return address.port == usual_port(is_secure) ? text.substr(0, text.rfind(':')) : text;
}

Result<Url> parse_url(std::string_view text) {
    constexpr std::size_t longest = 1000;
    std::string_view rest = trim(text);
    const auto take_until = [&rest](std::string_view stops) {
        const std::string_view part = rest.substr(0, rest.find_first_of(stops));
        rest.remove_prefix(part.size());
        return std::string(part);
    };
    const Error refusal =
        fail(errors::bad_value, "{} is not a URL such as https://example.org/games/", quote(text));
    const std::string scheme = to_lower(take_until("/"));
    if ((scheme != "http:" && scheme != "https:") || !rest.starts_with("//") || rest.size() > longest ||
        printable(rest) != rest || rest.find_first_of(" @") != std::string_view::npos) {
        return refusal;
    }
    rest.remove_prefix(2);
    Url url{.is_secure = scheme == "https:"};
    const std::string host = to_lower(take_until("/?#"));
    const bool has_port = host.find(':') != std::string::npos && !host.ends_with(']');
    const auto address =
        parse_address(has_port ? host : fmt::format("{}:{}", host, usual_port(url.is_secure)));
    if (!address) {
        return refusal;
    }
    url.address = *address;
    url.path = take_until("?#");
    url.path += url.path.ends_with('/') ? "" : "/";
    take_until("#");
    url.fragment = rest.substr(rest.empty() ? 0 : 1);
    return url;
}

}  // namespace parlour::protocol
