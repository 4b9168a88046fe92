#include "records/text/typography.hpp"

#include <algorithm>

#include <unictype.h>
#include <uninorm.h>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "records/text/unistring_text.hpp"

namespace parlour::records {
namespace {

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// `plain` gives each character's replacement, or 0 to drop it.
std::string with_each_replaced(std::string_view text, char32_t (*plain)(char32_t)) {
    std::string replaced;
    while (!text.empty()) {
        if (const auto code = take_character(text); !code) {
            replaced += text.front();
            text.remove_prefix(1);
        } else if (const char32_t replacement = *code < 0x80 ? *code : plain(*code); replacement != 0) {
            append_character(replaced, replacement);
        }
    }
    return replaced;
}

char32_t plain_space(char32_t code) {
    // Windows' dashes, quotes and a few letters arrive as the controls that Latin-1 has in their place.
    constexpr std::u32string_view windows = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    if (code - 0x80 < windows.size()) {
        return windows[code - 0x80];
    }
    if (uc_is_property_white_space(code)) {
        return ' ';
    }
    // Joiners are part of the spelling of some names.
    const bool is_invisible = uc_is_general_category(code, UC_FORMAT) && !uc_is_property_join_control(code);
    return is_invisible ? 0 : code;
}

char32_t plain_mark(char32_t code) {
    if (uc_is_property_dash(code) || code == U'→') {
        return '-';
    }
    if (code == U'×' || code == U'⁄') {
        return code == U'×' ? 'x' : '/';
    }
    return uc_is_property_default_ignorable_code_point(code) ? 0 : code;
}

}  // namespace

std::string with_plain_spaces(std::string_view text) {
    return is_ascii(text) ? std::string(text) : with_each_replaced(text, plain_space);
}

std::string with_plain_marks(std::string_view text) {
    if (is_ascii(text)) {
        return std::string(text);
    }
    std::size_t length = 0;
    std::uint8_t* const normal = u8_normalize(
        UNINORM_NFKC, reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), nullptr, &length);
    return with_each_replaced(adopt_text(normal, length), plain_mark);
}

std::size_t quotation_mark_length(std::string_view text) {
    std::string_view rest = text;
    return uc_is_property_quotation_mark(take_character(rest).value_or(0)) ? text.size() - rest.size() : 0;
}

std::string without_colours(std::string_view text) {
    constexpr std::string_view opening = "\x1b[";
    std::string plain;
    for (std::size_t at = 0; (at = text.find(opening)) != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of("0123456789;", at + opening.size());
        const bool is_colour = end != std::string_view::npos && text[end] == 'm';
        plain += text.substr(0, is_colour ? at : at + 1);
        text.remove_prefix(is_colour ? end + 1 : at + 1);
    }
    return plain.append(text);
}

std::string simplified(std::string_view text) {
    std::string name = to_lower(text);
    std::erase_if(name, [](char letter) { return !is_letter(letter) && !is_digit(letter); });
    return name;
}

}  // namespace parlour::records
