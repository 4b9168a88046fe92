#include "records/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "records/typography.hpp"

namespace parlour::records {
namespace {

constexpr std::string_view word_ends = " \t\v\f,|{();#!?$+=*";

bool ends_word(char letter) {
    return word_ends.find(letter) != std::string_view::npos;
}

std::size_t run_length(std::string_view text, std::string_view characters) {
    return std::min(text.find_first_not_of(characters), text.size());
}

/// The length of the space, separator or annotation that starts the text, or 0.
std::size_t filler_length(std::string_view text) {
    constexpr std::array<std::string_view, 4> verdicts{"+/-", "-/+", "+-", "-+"};
    for (const std::string_view verdict : verdicts) {
        if (text.starts_with(verdict)) {
            return verdict.size();
        }
    }
    if (text.starts_with('$') || text.starts_with('+')) {
        return 1 + run_length(text.substr(1), digits);
    }
    return run_length(text, " \t\v\f,|!?=.");
}

/// The length of the result that starts the text, or 0.
std::size_t result_length(std::string_view text) {
    constexpr auto results = std::to_array<std::string_view>(
        {"1-0", "0-1", "1/2-1/2", "1 - 0", "0 - 1", "1/2 - 1/2", "1/2", "0.5-0.5"});
    for (const std::string_view result : results) {
        if (text.starts_with(result) && (text == result || ends_word(text[result.size()]))) {
            return result.size();
        }
    }
    return 0;
}

Token cut(std::string_view& line, Token::Kind kind, std::size_t length) {
    const Token token{kind, line.substr(0, length)};
    line.remove_prefix(length);
    return token;
}

}  // namespace

Token take_token(std::string_view& line, bool is_in_variation) {
    using Kind = Token::Kind;
    while (const std::size_t length = filler_length(line)) {
        line.remove_prefix(length);
    }
    if (line.empty()) {
        return {};
    }
    if (ends_word(line.front())) {
        return cut(line, line.starts_with('*') ? Kind::result : Kind::punctuation, 1);
    }
    if (const std::size_t length = result_length(line)) {
        return cut(line, Kind::result, length);
    }
    const std::size_t number = run_length(line, digits);
    const std::string_view after = line.substr(number);
    if (number > 0 && (after.starts_with('.') || (after.starts_with(')') && !is_in_variation))) {
        const Token token = cut(line, Kind::move_number, number);
        line.remove_prefix(1);
        return token;
    }
    const std::string_view word = line.substr(0, line.find_first_of(word_ends));
    const Token token = cut(line, Kind::word, word.find_last_not_of('.') + 1);
    // Joined to a move, it is the mark of a win.
    line.remove_prefix(line.starts_with('#') ? 1 : 0);
    return token;
}

bool is_number_pair(std::string_view word) {
    const auto numbers = split(word, '-');
    return numbers.size() == 2 && is_made_of(numbers[0], digits) && is_made_of(numbers[1], digits);
}

}  // namespace parlour::records
