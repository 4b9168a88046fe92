#include "records/line_kinds.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/text/tokens.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

bool take_word(std::string_view& line, std::string_view word) {
    const bool is_there = equal_ignoring_case(first_word(line), word);
    line = trim(trim(line).substr(is_there ? word.size() : 0));
    return is_there;
}

/// `Board 2` is a title, though `board` is a keyword.
bool is_numbered_heading(std::string_view line) {
    if (!take_word(line, "board") && !take_word(line, "position")) {
        return false;
    }
    const std::size_t number_end = line.find_first_not_of(digits);
    return !line.empty() && number_end > 0 &&
           line.find_first_of(digits, number_end) == std::string_view::npos;
}

struct WordCounts {
    int moves = 0;
    int others = 0;
    bool starts_with_move = false;
};

/// Counts words up to the first comment or variation. A bare number could be anything, and is not counted.
WordCounts count_words(std::string_view line) {
    using Kind = Token::Kind;
    WordCounts counts;
    for (Token token = take_token(line); token.kind != Kind::end_of_line && token.kind != Kind::punctuation;
         token = take_token(line)) {
        if (token.kind == Kind::word && !is_made_of(token.text, digits) && token.text != "-") {
            const bool is_move = format_of_move(token.text) != nullptr;
            counts.starts_with_move |= is_move && counts.others == 0;
            ++(is_move ? counts.moves : counts.others);
        }
    }
    return counts;
}

}  // namespace

std::optional<PositionLine> as_position_line(std::string_view line) {
    take_word(line, "position");
    if (take_word(line, "startpos")) {
        take_word(line, "moves");
        return PositionLine{.moves = line};
    }
    take_word(line, "fen");
    if (format_of_position(line) == nullptr) {
        return std::nullopt;
    }
    const std::size_t end = std::min({line.find("moves"), line.find_first_of("#;{"), line.size()});
    PositionLine found{join(split_words(line.substr(0, end))), line.substr(end)};
    take_word(found.moves, "moves");
    return found;
}

bool KeywordLine::is_valid() const {
    Tags unused;
    return keyword.read(value, unused);
}

std::optional<KeywordLine> as_keyword_line(std::string_view line) {
    // A valid position was already taken for a `PositionLine`. This keyword gives the error for a bad one.
    constexpr Keyword position{"position", "a position", true, [](std::string_view, Tags&) { return false; }};
    line = line.substr(0, line.find('#'));
    if (is_numbered_heading(line)) {
        return std::nullopt;
    }
    for (const RecordFormat* format : formats()) {
        for (const Keyword& keyword : format->keywords()) {
            if (take_word(line, keyword.name)) {
                return KeywordLine{format, keyword, to_lower(join(split_words(line)))};
            }
        }
    }
    if (take_word(line, position.name)) {
        return KeywordLine{nullptr, position, std::string(line)};
    }
    return std::nullopt;
}

bool is_rule(std::string_view line) {
    const bool opens_code_block = line.starts_with("```") && first_word(line) == line &&
                                  line.find_first_of(digits) == std::string_view::npos;
    return line == "--" || opens_code_block || (line.size() >= 3 && is_made_of(line, "-=_*~|:+ "));
}

bool is_prose(std::string_view line) {
    const auto [moves, others, starts_with_move] = count_words(line);
    return is_rule(line) || others > moves || (others > 0 && others == moves && !starts_with_move);
}

bool is_clearly_prose(std::string_view line) {
    // The sides take turns, so moves that run together never have three letters of one case in a row.
    const auto is_lower = [](char letter) {
        return (is_letter(letter) && !is_upper(letter)) || (letter & 0x80) != 0;
    };
    const auto has_run = [line](auto test) {
        return !std::ranges::search_n(line, 3, true, {}, test).empty();
    };
    const WordCounts counts = count_words(line);
    return is_rule(line) || has_run(is_lower) || has_run(is_upper) ||
           (counts.moves == 0 && counts.others > 2);
}

bool is_remark(std::string_view line) {
    std::string_view rest = line;
    const Token first = take_token(rest);
    const bool opens_with_word = first.kind == Token::Kind::word && !is_made_of(first.text, digits);
    // Letters that are all houses are Oware moves with a slip in them.
    return is_rule(line) ||
           (opens_with_word && (format_of_move(first.text) == nullptr || first.text == "A") &&
            !is_made_of(line, "ABCDEFabcdef") && is_prose(line) && is_clearly_prose(line));
}

bool has_move(std::string_view line) {
    return count_words(line).moves > 0;
}

bool is_all_moves(std::string_view line) {
    const WordCounts counts = count_words(line);
    return counts.moves > 0 && counts.others == 0;
}

}  // namespace parlour::records
