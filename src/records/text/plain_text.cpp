#include "records/text/plain_text.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <uniconv.h>

#include "base/text.hpp"
#include "records/text/unistring_text.hpp"

namespace parlour::records {
namespace {

Result<std::string> as_utf8(std::string_view bytes) {
    const bool declares_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    std::size_t length = 0;
    std::uint8_t* const text =
        u8_conv_from_encoding(declares_utf16 ? "UTF-16" : "autodetect_utf8", iconveh_question_mark,
                              bytes.data(), bytes.size(), nullptr, nullptr, &length);
    if (text == nullptr) {
        return fail(errors::bad_file, "its text cannot be decoded: {}",
                    std::generic_category().message(errno));
    }
    return adopt_text(text, length);
}

void even_line_endings(std::string& text) {
    std::size_t size = 0;
    bool follows_cr = false;
    for (const char letter : text) {
        if (letter != '\n' || !follows_cr) {
            text[size++] = letter == '\r' ? '\n' : letter;
        }
        follows_cr = letter == '\r';
    }
    text.resize(size);
}

}  // namespace

Result<std::string> plain_text(std::string_view bytes, std::string_view name) {
    auto text = as_utf8(bytes);
    if (!text) {
        return text.error().within(printable(name));
    }
    if (text->find('\0') != std::string::npos) {
        return fail(errors::bad_file,
                    "{}: it is not text, or is UTF-16 without a byte-order mark; save it as UTF-8",
                    printable(name));
    }
    even_line_endings(*text);
    std::string_view rest = *text;
    for (int number = 1; !rest.empty(); ++number) {
        if (constexpr std::size_t longest = std::size_t{4} << 20; take_line(rest).size() > longest) {
            return fail(errors::bad_file, "{}, line {}: a line may have at most {} bytes", printable(name),
                        number, longest);
        }
    }
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

}  // namespace parlour::records
