#include "records/tag_pair.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/text/typography.hpp"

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

/// Whether the text from an opening quote on is a value that is escaped as PGN asks.
bool is_well_escaped(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '"') {
            return trim(text.substr(at + 1)).starts_with(']');
        }
        if (text[at] == '\\') {
            ++at;
            if (at == text.size() || (text[at] != '"' && text[at] != '\\')) {
                break;
            }
        }
    }
    return false;
}

}  // namespace

bool starts_with_tag(std::string_view text) {
    return text.starts_with('[') && !take_name(text).empty() && !text.empty() && !text.starts_with(']');
}

Result<Tag> take_tag(std::string_view& text) {
    Tag tag{std::string(take_name(text))};
    const bool is_plain = text.starts_with('"');
    const std::size_t opening = quotation_mark_length(text);
    // Many programs leave the quotes inside a value unescaped, so only one before a bracket closes it.
    // After a plain quote no other kind does, unless the line has no second plain one.
    const bool needs_plain = is_plain && text.find('"', 1) != std::string_view::npos;
    // Others leave backslashes unescaped, as in "C:\games\".
    const bool has_escapes = is_plain && is_well_escaped(text);
    for (text.remove_prefix(opening); !text.empty(); text.remove_prefix(1)) {
        const std::size_t closing = opening > 0 ? quotation_mark_length(text) : 0;
        const bool may_close =
            needs_plain ? text.starts_with('"') : closing > 0 || (opening == 0 && text.starts_with(']'));
        if (may_close && trim(text.substr(closing)).starts_with(']')) {
            text = trim(text.substr(closing)).substr(1);
            tag.value = printable(trim(tag.value));
            return tag;
        }
        const bool is_inner_quote = text.starts_with("\\\"") && !trim(text.substr(2)).starts_with(']');
        if (has_escapes ? text.starts_with('\\') : is_inner_quote) {
            text.remove_prefix(1);
        }
        tag.value += text.front();
    }
    return fail(errors::bad_file, "the tag {} is not closed; a tag is written [Name \"value\"]",
                quote(tag.name));
}

const Tags& roster_placeholders() {
    static const Tags tags{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}};
    return tags;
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
