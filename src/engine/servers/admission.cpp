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

Result<void> check_token(std::string_view line, std::string_view token) {
    const auto words = split_words(line);
    if (words.size() < 2 || words.front() != "auth") {
        return fail(errors::bad_token, "this daemon needs a token; the first line must be: auth TOKEN");
    }
    const std::string_view given = trim(trim(line).substr(words.front().size()));
    std::size_t difference = given.size() ^ token.size();
    for (std::size_t index = 0; index < given.size(); ++index) {
        difference |= static_cast<unsigned char>(given[index] ^ token[index % token.size()]);
    }
    return difference == 0 ? Result<void>() : fail(errors::bad_token, "the token is wrong");
}

}  // namespace parlour::engine
