#pragma once

#include <string>
#include <string_view>

// Undoes what word processors and terminals do to text. Nothing here depends on the locale.
namespace parlour::records {

inline constexpr std::string_view digits = "0123456789";

constexpr bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

constexpr bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

constexpr bool is_letter(char letter) {
    return is_upper(letter) || (letter >= 'a' && letter <= 'z');
}

/// Whether the text is not empty and has no other characters.
constexpr bool is_made_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

/// Every kind of space becomes a plain one, and direction marks and other invisible characters go.
std::string with_plain_spaces(std::string_view text);

/// Drops the colour codes of text that was captured from a terminal.
std::string without_colours(std::string_view text);

/// Compatibility forms such as `（`, `…` and `½` become their plain characters, any dash `-`, and `×` an `x`.
std::string with_plain_marks(std::string_view text);

/// The length of the quotation mark, of any kind, that starts the text; or 0.
std::size_t quotation_mark_length(std::string_view text);

/// Only the letters and digits, in lower case, so that spellings of a name compare equal.
std::string simplified(std::string_view text);

}  // namespace parlour::records
