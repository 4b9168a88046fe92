#include "clients/web/server/hall/gate.hpp"

#include <algorithm>

namespace parlour::web {
namespace {

std::optional<protocol::Address> address_in(std::string_view host, bool is_secure) {
    const auto url = protocol::parse_url(fmt::format("{}://{}", is_secure ? "https" : "http", host));
    return url && host.find_first_of("/#") == std::string_view::npos ? std::optional(url->address)
                                                                     : std::nullopt;
}

bool names(std::string_view host, const std::optional<protocol::Url>& url) {
    return url && address_in(host, url->is_secure) == url->address;
}

}  // namespace

bool Gate::admits_host(std::string_view host, const protocol::Address& local) const {
    const std::optional<protocol::Address> address = address_in(host, false);
    return address && (*address == local || std::ranges::count(own, *address) > 0 || names(host, public_url));
}

bool Gate::admits_origin(std::optional<std::string_view> origin, std::string_view host,
                         bool is_for_engine) const {
    if (!origin) {
        return true;
    }
    const auto from = protocol::parse_url(*origin);
    const auto is_from = [&from](const protocol::Url& url) { return url.origin() == from->origin(); };
    return from &&
           ((public_url && is_from(*public_url)) ||
            (!names(host, public_url) && !from->is_secure && address_in(host, false) == from->address) ||
            (is_for_engine && std::ranges::any_of(engine_origins, is_from)));
}

}  // namespace parlour::web
