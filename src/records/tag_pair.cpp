#include "records/tag_pair.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "records/typography.hpp"

namespace parlour::records {
namespace {

bool is_name_character(char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_';
}

/// Moves past the bracket and the name, and the space around the name.
std::string_view take_name(std::string_view& text) {
    text = trim(text.substr(1));
    const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_name_character));
    text = trim(text.substr(name.size()));
    return name;
}

/// The length of the quotation mark that starts the text, or 0.
std::size_t quote_length(std::string_view text) {
    constexpr std::array<std::string_view, 7> marks{"\"", "“", "”", "„", "'", "‘", "’"};
    const auto* const found =
        std::ranges::find_if(marks, [text](auto mark) { return text.starts_with(mark); });
    return found != marks.end() ? found->size() : 0;
}

}  // namespace

bool starts_with_tag(std::string_view text) {
    return text.starts_with('[') && !take_name(text).empty() && !text.empty() && !text.starts_with(']');
}

Result<Tag> take_tag(std::string_view& text) {
    Tag tag{std::string(take_name(text))};
    const bool is_plain = text.starts_with('"');
    const std::size_t opening = quote_length(text);
    // Many programs leave the quotes inside a value unescaped, so only one before a bracket closes it.
    // After a plain quote no other kind does, unless the line has no second plain one.
    const bool needs_plain = is_plain && text.find('"', 1) != std::string_view::npos;
    for (text.remove_prefix(opening); !text.empty(); text.remove_prefix(1)) {
        const std::size_t closing = opening > 0 ? quote_length(text) : 0;
        const bool may_close =
            needs_plain ? text.starts_with('"') : closing > 0 || (opening == 0 && text.starts_with(']'));
        if (may_close && trim(text.substr(closing)).starts_with(']')) {
            text = trim(text.substr(closing)).substr(1);
            tag.value = printable(trim(tag.value));
            return tag;
        }
        if (text.starts_with("\\\"") || text.starts_with("\\\\")) {
            text.remove_prefix(1);
        }
        tag.value += text.front();
    }
    return fail(errors::bad_file, "the tag {} is not closed; a tag is written [Name \"value\"]",
                quote(tag.name));
}

std::string to_text(const Tag& tag) {
    std::string value;
    for (const char letter : printable(tag.value)) {
        if (letter == '"' || letter == '\\') {
            value += '\\';
        }
        value += letter;
    }
    return fmt::format("[{} \"{}\"]", tag_name(tag.name), value);
}

std::string tag_name(std::string_view name) {
    std::string written(name.empty() ? "_" : name);
    std::ranges::replace_if(
        written, [](char letter) { return !is_name_character(letter); }, '_');
    return written;
}

}  // namespace parlour::records
