#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// The pieces of a line of moves, in any game.
namespace parlour::records {

struct Token {
    enum class Kind : std::uint8_t {
        /// A move, if it is anything.
        word,
        /// `12.`, `12)` or `12:`; the text is the digits.
        move_number,
        /// `12...`, which stands before the second move of a pair.
        reply_number,
        /// `+2`; the text is the digits.
        gain,
        /// `!?`, `$14` or `+-`.
        glyph,
        /// `1-0`, `0-1`, `1/2-1/2` or `*`.
        result,
        /// One of `{ ( ) ;`, or `#` where it starts a comment.
        punctuation,
        /// These two come from a `MovetextSplitter`. The text is what stood inside the brackets.
        comment,
        variation,
        end_of_line,
    };

    Kind kind = Kind::end_of_line;
    std::string_view text;

    bool is_number() const { return kind == Kind::move_number || kind == Kind::reply_number; }
    bool is_annotation() const {
        return kind == Kind::glyph || kind == Kind::comment || kind == Kind::variation;
    }
};

/// Moves past the next token, and the separators before it. Inside a variation, a `)` is never part of a
/// move number.
Token take_token(std::string_view& line, bool is_in_variation = false);

/// The number of a glyph token, if PGN has one for it.
std::optional<std::uint8_t> nag_of(std::string_view glyph);
/// `!` to `?!` for the six glyphs that are joined to a move, and nothing for the others.
std::string_view move_mark(std::uint8_t nag);

/// Whether a word is two numbers with the separator between them, as a score is.
bool is_number_pair(std::string_view word, char separator = '-');

}  // namespace parlour::records
