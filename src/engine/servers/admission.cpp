#include "engine/servers/admission.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace parlour::engine {

bool opens_like_http(std::string_view line) {
    constexpr auto methods = std::to_array<std::string_view>(
        {"GET", "HEAD", "POST", "PUT", "DELETE", "CONNECT", "OPTIONS", "TRACE", "PATCH", "PRI"});
    const auto words = split_words(line);
    return !words.empty() && (std::ranges::count(methods, words.front()) > 0 ||
                              (words.size() == 3 && words.back().starts_with("HTTP/")));
}

}  // namespace parlour::engine
