#include "base/encoding.hpp"

#include <bit>
#include <iterator>
#include <optional>

#include <boost/locale/utf.hpp>

namespace parlour {
namespace {

namespace utf = boost::locale::utf;

bool is_character(utf::code_point code) {
    return code != utf::illegal && code != utf::incomplete;
}

/// Collects characters as UTF-8, and evens out the line endings.
class Utf8Text {
public:
    explicit Utf8Text(std::size_t likely_size) { text_.reserve(likely_size); }

    void add(utf::code_point code) {
        constexpr utf::code_point byte_order_mark = 0xFEFF;
        const bool ends_crlf = follows_cr_ && code == '\n';
        follows_cr_ = code == '\r';
        if (!ends_crlf && code != byte_order_mark) {
            append_character(text_, follows_cr_ ? '\n' : code);
        }
    }
    std::string take() { return std::move(text_); }

private:
    std::string text_;
    bool follows_cr_ = false;
};

/// From the byte-order mark or, without one, from where the zeros of two leading ASCII characters stand.
std::optional<std::endian> utf16_byte_order(std::string_view bytes) {
    const auto is_ascii_pair = [bytes](std::size_t low, std::size_t high) {
        return bytes.size() >= 4 && bytes[low] != 0 && bytes[high] == 0 && bytes[low + 2] != 0 &&
               bytes[high + 2] == 0;
    };
    if (bytes.starts_with("\xFF\xFE") || is_ascii_pair(0, 1)) {
        return std::endian::little;
    }
    if (bytes.starts_with("\xFE\xFF") || is_ascii_pair(1, 0)) {
        return std::endian::big;
    }
    return std::nullopt;
}

void decode_utf16(std::string_view bytes, std::endian order, Utf8Text& text) {
    const std::size_t high = order == std::endian::little ? 1 : 0;
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[high]) << 8 |
                                       static_cast<unsigned char>(bytes[1 - high]));
    }
    for (auto next = units.cbegin(); next != units.cend();) {
        const utf::code_point code = utf::utf_traits<char16_t>::decode(next, units.cend());
        text.add(is_character(code) ? code : U'\uFFFD');
    }
}

/// Windows-1252 is Latin-1 but for 0x80 to 0x9F, where it has the dashes and curly quotes.
utf::code_point from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view additions = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(additions.size() == 32);
    return byte >= 0x80 && byte < 0xA0 ? additions[byte - 0x80] : byte;
}

/// Each character is judged by itself, since files joined together may differ in encoding.
void decode_bytes(std::string_view bytes, Utf8Text& text) {
    while (!bytes.empty()) {
        if (const std::optional<char32_t> code = take_character(bytes)) {
            text.add(*code);
        } else {
            text.add(from_windows_1252(static_cast<unsigned char>(bytes.front())));
            bytes.remove_prefix(1);
        }
    }
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    const char* next = text.data();
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
    if (!is_character(code)) {
        return std::nullopt;
    }
    text.remove_prefix(next - text.data());
    return code;
}

void append_character(std::string& text, char32_t code) {
    utf::utf_traits<char>::encode(code, std::back_inserter(text));
}

std::string decode_text(std::string_view bytes) {
    Utf8Text text(bytes.size());
    if (const auto order = utf16_byte_order(bytes)) {
        decode_utf16(bytes, *order, text);
    } else {
        decode_bytes(bytes, text);
    }
    return text.take();
}

}  // namespace parlour
