#include "protocol/link/token.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::protocol {

Result<std::string> read_token_file(const std::filesystem::path& path) {
    constexpr std::size_t largest = 4096;
    const auto bytes = read_file(path, largest);
    if (!bytes) {
        return bytes.error();
    }
    std::string token(trim(decode_text(*bytes)));
    if (token.empty() || printable(token) != token) {
        return fail(errors::bad_file, "the token file '{}' {}", printable(path.string()),
                    token.empty() ? "is empty" : "must hold one line of text");
    }
    return token;
}

}  // namespace parlour::protocol
