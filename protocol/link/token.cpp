#include "protocol/link/token.hpp"

#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::protocol {

Result<std::string> read_token_file(const std::filesystem::path& path) {
    constexpr std::size_t largest = 4096;
    const auto bytes = read_file(path, largest);
    if (!bytes) {
        return bytes.error();
    }
    std::string_view text = *bytes;
    if (text.find('\0') != std::string_view::npos) {
        return fail(errors::bad_file, "the token file '{}' is UTF-16, or is not text; save it as UTF-8",
                    printable(path.string()));
    }
    if (constexpr std::string_view byte_order_mark = "\uFEFF"; text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    std::string token(trim(text));
    if (token.empty() || printable(token) != token) {
        return fail(errors::bad_file, "the token file '{}' {}", printable(path.string()),
                    token.empty() ? "is empty" : "must hold one line of text, in UTF-8");
    }
    return token;
}

bool is_same_token(std::string_view given, std::string_view token) {
    if (token.empty()) {
        return false;
    }
    std::size_t difference = given.size() ^ token.size();
    for (std::size_t index = 0; index < given.size(); ++index) {
        difference |= static_cast<unsigned char>(given[index] ^ token[index % token.size()]);
    }
    return difference == 0;
}

Result<void> check_token(std::string_view line, std::string_view token) {
    const auto words = split_words(line);
    if (words.size() < 2 || words.front() != "auth") {
        return fail(errors::bad_token, "this daemon needs a token; the first line must be: auth TOKEN");
    }
    return is_same_token(trim(trim(line).substr(words.front().size())), token)
               ? Result<void>()
               : fail(errors::bad_token, "the token is wrong");
}

}  // namespace parlour::protocol
