#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace parlour::records {

/// A text's lines, without what a mailer, a terminal or a word processor added to them.
class LineSource {
public:
    explicit LineSource(std::string_view text) : rest_(text) {}

    bool is_at_end() const { return rest_.empty(); }
    /// The next line, trimmed. A tag that was wrapped comes whole.
    std::string take(bool is_in_comment = false);
    /// Of the line that was last taken, from 1.
    int number() const { return number_; }
    /// Whether a `}` comes before any `{`, counting from the start of that line.
    bool is_closing_brace_next();

private:
    std::string take_one(bool is_in_comment);

    std::string_view rest_;
    std::string_view from_last_line_;
    int lines_taken_ = 0;
    int number_ = 0;
    bool is_quoted_ = false;
    /// The text from the next brace on, once it has been looked for.
    std::optional<std::string_view> from_next_brace_;
};

/// Gives the moves of a line their plain spelling, and leaves its comments as they were typed.
std::string with_plain_moves(std::string_view line, bool starts_in_comment = false);

}  // namespace parlour::records
