#pragma once

#include <cstdint>
#include <string_view>

// The pieces of a line of moves, in any game.
namespace parlour::records {

struct Token {
    enum class Kind : std::uint8_t {
        /// A move, if it is anything.
        word,
        /// `12.`, `12...` or `12)`; the text is the digits.
        move_number,
        /// `1-0`, `0-1`, `1/2-1/2` or `*`.
        result,
        /// One of `{ ( ) ;`, or `#` where it starts a comment.
        punctuation,
        end_of_line,
    };

    Kind kind = Kind::end_of_line;
    std::string_view text;
};

/// Moves past the next token, and past the separators and annotation marks (`!?`, `$3`, `+2`) before it.
/// Inside a variation, a `)` is never part of a move number.
Token take_token(std::string_view& line, bool is_in_variation = false);

/// Whether a word is two numbers joined by a hyphen, as a score is.
bool is_number_pair(std::string_view word);

}  // namespace parlour::records
