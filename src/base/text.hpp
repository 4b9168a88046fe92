#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// The runs of text between white space.
std::vector<std::string_view> split_words(std::string_view text);
/// Empty if there is none.
std::string_view first_word(std::string_view text);
/// The fields between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view left, std::string_view right);

/// The text with each control character and each byte that is not UTF-8 replaced by `?`, so that it can
/// neither end a line nor command a terminal.
std::string printable(std::string_view text);
/// A user's text for an error message: printable, cut short if long, and in single quotes.
std::string quote(std::string_view text);
/// `1 seed`, `3 seeds`.
std::string count_of(std::int64_t count, std::string_view noun);

/// The enumerator whose name, in a list of them in order, is this word.
template <typename Enum>
std::optional<Enum> find_named(std::span<const std::string_view> names, std::string_view word) {
    const auto found = std::ranges::find(names, word);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

template <typename Words>
std::string join(const Words& words, std::string_view separator = " ") {
    std::string text;
    std::string_view gap;
    for (const auto& word : words) {
        text += gap;
        if constexpr (std::integral<std::remove_cvref_t<decltype(word)>>) {
            text += std::to_string(word);
        } else {
            text += word;
        }
        gap = separator;
    }
    return text;
}

/// The whole text as a decimal number, if it is one that the type can hold.
template <std::integral Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const char* const end = text.data() + text.size();
    const auto [stopped_at, error] = std::from_chars(text.data(), end, value);
    return error == std::errc{} && stopped_at == end ? std::optional(value) : std::nullopt;
}

template <std::integral Integer>
std::optional<Integer> parse_integer(std::string_view text, Integer least, Integer most) {
    const auto value = parse_integer<Integer>(text);
    return value && *value >= least && *value <= most ? value : std::nullopt;
}

}  // namespace parlour
