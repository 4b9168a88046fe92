#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/record_format.hpp"

// What kind of line this is, judged by the line alone. Each is trimmed, and has plain marks.
namespace parlour::records {

/// `[position] [fen] POSITION [moves ...]` or `[position] startpos [moves ...]`.
struct PositionLine {
    /// Empty for the usual start.
    std::string position;
    std::string_view moves;
};

std::optional<PositionLine> as_position_line(std::string_view line);

/// A line that starts with a keyword of some game's plain-text form.
struct KeywordLine {
    const RecordFormat* format;
    Keyword keyword;
    std::string value;

    bool is_valid() const;
};

std::optional<KeywordLine> as_keyword_line(std::string_view line);

/// Whether it only parts the text, as a row of dashes or the fence of a code block does.
bool is_rule(std::string_view line);
/// Whether most of the line is not moves, as in a title.
bool is_prose(std::string_view line);
/// Whether prose is beyond doubt, and cannot be moves with a slip in them: it has a real word, or is a rule.
bool is_clearly_prose(std::string_view line);
/// Whether it is clearly prose from its first word on, even where moves are expected.
bool is_remark(std::string_view line);
bool has_move(std::string_view line);
/// Whether there are moves and nothing else.
bool is_all_moves(std::string_view line);

}  // namespace parlour::records
