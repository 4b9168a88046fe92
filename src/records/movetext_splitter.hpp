#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "records/text/tokens.hpp"

namespace parlour::records {

/// Gives the tokens of a line of play, with each comment and each variation as one, however many lines of
/// text it runs over. The only punctuation that it gives is a `)` that closes nothing.
class MovetextSplitter {
public:
    /// Moves past the next token, whose text lasts until the next call. Where the text `may_be_table`, a
    /// semicolon between moves separates them, though PGN would take it to start a comment.
    Token take(std::string_view& line, bool may_be_table = false);

    bool is_in_comment() const { return is_in_comment_; }
    bool is_in_variation() const { return depth_ > 0; }
    bool is_open() const { return is_in_comment() || is_in_variation(); }
    /// What has been read of a comment or variation that is still open.
    std::string_view open_text() const { return text_; }

private:
    /// Each of these gives the token that it completes, or `end_of_line`.
    Token read_comment(std::string_view& line);
    Token read_variation(std::string_view& line);
    Token read_punctuation(const Token& mark, std::string_view& line);

    bool separates_cells(std::string_view rest, bool is_joined) const;

    std::string text_;
    bool is_in_comment_ = false;
    std::size_t depth_ = 0;
    bool is_table_ = false;
};

}  // namespace parlour::records
