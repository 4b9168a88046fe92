#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/annotation.hpp"
#include "records/record_format.hpp"

namespace parlour::records {

/// An annotation as text.
struct AnnotationText {
    /// To be joined to the move: `!? $14`.
    std::string glyphs;
    /// Without its braces, and safe between them.
    std::string comment;
    Fragments variations;
    /// Whether a variation has a `)` before its own last one.
    bool is_nested = false;
};

/// `played` are the moves up to and including the one that is annotated.
AnnotationText annotation_text(const RecordFormat& format, const Setup& setup,
                               std::span<const std::string> played, const Annotation& annotation);

/// Adds the text in braces, unless it is empty.
void append_comment(Fragments& fragments, std::string_view comment);

/// A game's moves, comments and variations, as PGN has them.
Fragments pgn_movetext(const RecordFormat& format, const Referee& game, const Annotations& annotations);

/// In lines of at most 79 bytes, where the fragments allow.
std::string wrapped(const Fragments& fragments);

}  // namespace parlour::records
