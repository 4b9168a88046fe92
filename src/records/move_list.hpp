#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/text/tokens.hpp"

namespace parlour::records {

/// A move takes many times its size in memory, so a line of play may have only so many.
inline constexpr std::size_t most_move_bytes = 250'000;

struct MoveNumber {
    int value = 0;
    /// Written `12...`.
    bool is_reply = false;
};

/// A move as the file has it, with all that is written around it.
struct WrittenMove {
    std::string text;
    /// Of the file.
    int line = 0;
    std::optional<MoveNumber> number;
    /// Oware: the seeds that it is said to capture, and the house in which it is said to end.
    std::optional<int> gain;
    std::optional<int> last_house;
    /// The glyphs, comments and variations that follow it, as PGN text.
    std::string annotation;
};

/// A game's main line or a variation, cut up but not yet held against any rules.
class MoveList {
public:
    /// The annotation before the first move.
    std::string preface;
    std::vector<WrittenMove> moves;

    /// Takes a word, a move number, a gain or an annotation.
    void add(const Token& token, int line = 0);
    /// Adds PGN text after the last move, or else to the preface.
    void annotate(std::string_view text) { (moves.empty() ? preface : moves.back().annotation) += text; }
    /// Whether moves were dropped, beyond `most_move_bytes`.
    bool is_too_long() const { return move_bytes_ > most_move_bytes; }

private:
    std::optional<MoveNumber> next_number_;
    std::size_t move_bytes_ = 0;
};

/// An annotation's token as PGN text.
std::string annotation_source(const Token& token);

/// Cuts up text that holds nothing but one line of play. A result in it becomes a comment.
MoveList cut_movetext(std::string_view text);

}  // namespace parlour::records
