#include "records/typography.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/text.hpp"

namespace parlour::records {
namespace {

struct Replacement {
    /// UTF-8 characters, with a space between each two.
    std::string_view characters;
    std::string_view plain;
};

std::string replaced(std::string_view original, std::initializer_list<Replacement> replacements) {
    if (std::ranges::all_of(original, [](unsigned char byte) { return byte < 0x80; })) {
        return std::string(original);
    }
    std::string text(original);
    for (const auto& [characters, plain] : replacements) {
        for (const std::string_view character : split(characters, ' ')) {
            std::string changed;
            std::string_view rest = text;
            for (std::size_t at = 0; (at = rest.find(character)) != std::string_view::npos;) {
                changed.append(rest.substr(0, at)).append(plain);
                rest.remove_prefix(at + character.size());
            }
            text = changed.append(rest);
        }
    }
    return text;
}

}  // namespace

std::string with_plain_spaces(std::string_view text) {
    return replaced(text, {{"\u00A0 \u2002 \u2003 \u2007 \u2009 \u200A \u202F \u3000", " "},
                           {"\u00AD \u200B \u200E \u200F \u2060", ""}});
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

std::string with_plain_marks(std::string_view text) {
    return replaced(text, {{"\u2010 \u2011 \u2012 \u2013 \u2014 \u2015 \u2212", "-"},
                           {"…", "..."},
                           {"×", "x"},
                           {"½", "1/2"},
                           {"± ∓ ⩲ ⩱ ∞ ‼ ⁇ ⁈ ⁉", "!"}});
}

std::string simplified(std::string_view text) {
    std::string name = to_lower(text);
    std::erase_if(name, [](char letter) { return !is_letter(letter) && !is_digit(letter); });
    return name;
}

}  // namespace parlour::records
