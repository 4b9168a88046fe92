#include "records/text/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

constexpr std::string_view word_ends = " \t\v\f,|\"{();#!?$+=*";

bool ends_word(char letter) {
    return word_ends.find(letter) != std::string_view::npos;
}

std::size_t run_length(std::string_view text, std::string_view characters) {
    return std::min(text.find_first_not_of(characters), text.size());
}

struct Glyph {
    std::string_view symbol;
    std::uint8_t nag;
};

/// A symbol comes before any that it begins with.
constexpr auto known_glyphs = std::to_array<Glyph>(
    {{"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},  {"!", 1},   {"?", 2},   {"+/-", 16},
     {"-/+", 17}, {"+/=", 14}, {"=/+", 15}, {"+-", 18}, {"-+", 19}, {"+=", 14}, {"=+", 15},
     {"=", 10},   {"∞", 13},   {"⩲", 14},   {"⩱", 15},  {"±", 16},  {"∓", 17}});

/// The length of the glyph or the evaluation, such as `+0.31`, that starts the text; or 0.
std::size_t glyph_length(std::string_view text) {
    if (is_letter(text.front()) || is_digit(text.front())) {
        return 0;
    }
    const std::size_t number_end = 1 + run_length(text.substr(1), digits);
    if (text.starts_with('$') && number_end > 1) {
        return number_end;
    }
    if (text.starts_with('+') && number_end > 1 && text.substr(number_end).starts_with('.')) {
        const std::size_t decimals = run_length(text.substr(number_end + 1), digits);
        return decimals > 0 ? number_end + 1 + decimals : 0;
    }
    const auto* const found = std::ranges::find_if(
        known_glyphs, [text](const Glyph& glyph) { return text.starts_with(glyph.symbol); });
    return found != known_glyphs.end() ? found->symbol.size() : 0;
}

/// The length of the separators, or of the mark that means nothing here, that start the text; or 0.
std::size_t filler_length(std::string_view text) {
    if (text.starts_with("==")) {
        return run_length(text, "=");
    }
    if (text.starts_with('$') || text.starts_with('+')) {
        return glyph_length(text) == 0 && run_length(text.substr(1), digits) == 0 ? 1 : 0;
    }
    return run_length(text, " \t\v\f,|\".");
}

/// A word ends at a separator, a bracket or a glyph.
std::size_t word_length(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && !ends_word(text[length]) &&
           (static_cast<unsigned char>(text[length]) < 0x80 || glyph_length(text.substr(length)) == 0)) {
        ++length;
    }
    return text.substr(0, length).find_last_not_of('.') + 1;
}

/// The length of the result that starts the text, or 0.
std::size_t result_length(std::string_view text) {
    if (!text.starts_with('0') && !text.starts_with('1')) {
        return 0;
    }
    static constexpr auto results = std::to_array<std::string_view>(
        {"1-0", "0-1", "1/2-1/2", "1 - 0", "0 - 1", "1/2 - 1/2", "0.5-0.5", "0,5-0,5", "1:0", "0:1",
         "1/2:1/2", "1 : 0", "0 : 1", "1/2 : 1/2", "0.5:0.5", "0,5:0,5", "1/2"});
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
    if (const std::size_t length = glyph_length(line)) {
        return cut(line, Kind::glyph, length);
    }
    if (line.starts_with('+')) {
        line.remove_prefix(1);
        return cut(line, Kind::gain, run_length(line, digits));
    }
    if (ends_word(line.front())) {
        return cut(line, line.starts_with('*') ? Kind::result : Kind::punctuation, 1);
    }
    if (const std::size_t length = result_length(line)) {
        return cut(line, Kind::result, length);
    }
    const std::size_t number = run_length(line, digits);
    const std::string_view after = line.substr(number);
    const bool has_colon = after.starts_with(':') && run_length(after.substr(1), digits) == 0;
    if (number > 0 && (after.starts_with('.') || has_colon || (after.starts_with(')') && !is_in_variation))) {
        const bool is_reply = trim(after.substr(1)).starts_with('.');
        const Token token = cut(line, is_reply ? Kind::reply_number : Kind::move_number, number);
        line.remove_prefix(1);
        return token;
    }
    const Token token = cut(line, Kind::word, word_length(line));
    // Joined to a move, it is the mark of a win.
    line.remove_prefix(line.starts_with('#') ? 1 : 0);
    return token;
}

std::optional<std::uint8_t> nag_of(std::string_view glyph) {
    if (glyph.starts_with('$')) {
        return parse_integer<std::uint8_t>(glyph.substr(1));
    }
    const auto* const found = std::ranges::find(known_glyphs, glyph, &Glyph::symbol);
    return found != known_glyphs.end() ? std::optional(found->nag) : std::nullopt;
}

std::string_view move_mark(std::uint8_t nag) {
    const auto* const found = std::ranges::find(known_glyphs, nag, &Glyph::nag);
    return found != known_glyphs.end() && is_made_of(found->symbol, "!?") ? found->symbol : "";
}

bool is_number_pair(std::string_view word, char separator) {
    const auto numbers = split(word, separator);
    return numbers.size() == 2 && is_made_of(numbers[0], digits) && is_made_of(numbers[1], digits);
}

}  // namespace parlour::records
