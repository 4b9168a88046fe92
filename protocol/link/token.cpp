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

}  // namespace parlour::protocol
