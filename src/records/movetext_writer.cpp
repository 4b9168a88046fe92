#include "records/movetext_writer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/comments.hpp"
#include "records/tokens.hpp"

namespace parlour::records {
namespace {

constexpr std::size_t widest_line = 79;

void append_pieces(Pieces& pieces, const Pieces& more) {
    pieces.insert(pieces.end(), more.begin(), more.end());
}

std::string glyphs_of(std::span<const std::uint8_t> nags, bool follows_move) {
    std::string glyphs;
    for (const std::uint8_t nag : nags) {
        const std::string_view mark = follows_move && glyphs.empty() ? move_mark(nag) : "";
        glyphs += mark.empty() ? fmt::format(" ${}", nag) : std::string(mark);
    }
    return glyphs;
}

/// The moves of a game from ply `start` on, which are the line that the annotations are about.
Pieces line_pieces(const RecordFormat& format, const Referee& game, const Notation& notation,
                   std::size_t start, const Annotations& annotations) {
    const auto text_at = [&](std::size_t ply) {
        const auto found = annotations.find(ply - start);
        const auto played = std::span(game.moves()).first(ply == start ? 0 : ply);
        return found != annotations.end() ? annotation_text(format, game.setup(), played, found->second)
                                          : AnnotationText();
    };
    Pieces pieces;
    AnnotationText text = text_at(start);
    if (!text.glyphs.empty()) {
        pieces.emplace_back(trim(text.glyphs));
    }
    append_comment(pieces, text.comment);
    append_pieces(pieces, text.variations);
    for (std::size_t ply = start; ply < notation.moves.size(); ++ply) {
        const NotatedMove& move = notation.moves[ply];
        const bool opens_variation = ply == start && start > 0;
        if (!opens_variation) {
            append_pieces(pieces, move.lead_in);
        }
        const bool resumes =
            opens_variation || (move.lead_in.empty() && (ply == start || !text.variations.empty()));
        text = text_at(ply + 1);
        pieces.push_back(move.written(resumes) + text.glyphs);
        append_comment(pieces, text.comment);
        append_pieces(pieces, text.variations);
    }
    return pieces;
}

/// Empty if its moves cannot be played after `before`.
Pieces variation_pieces(const RecordFormat& format, const Setup& setup, std::span<const std::string> before,
                        const Variation& variation) {
    const auto game = format.type().start(setup);
    if (variation.moves.empty() || !game || !(*game)->play_all(before) ||
        !(*game)->play_all(variation.moves)) {
        return {};
    }
    Pieces pieces = line_pieces(format, **game, format.notate(**game), before.size(), variation.annotations);
    std::erase(pieces, "\n");
    pieces.front().insert(0, "(");
    pieces.back() += ')';
    return pieces;
}

}  // namespace

AnnotationText annotation_text(const RecordFormat& format, const Setup& setup,
                               std::span<const std::string> played, const Annotation& annotation) {
    AnnotationText text{.glyphs = glyphs_of(annotation.nags, !played.empty())};
    std::string comment = annotation.comment;
    const auto before = played.first(played.empty() ? 0 : played.size() - 1);
    for (const Variation& variation : annotation.variations) {
        const Pieces pieces = variation_pieces(format, setup, before, variation);
        append_pieces(text.variations, pieces);
        text.is_nested |= std::ranges::count(join(pieces), ')') > 1;
        if (pieces.empty() && !variation.moves.empty()) {
            comment += fmt::format(" ({})", join(variation.moves));
        }
    }
    text.comment = inert_comment(comment);
    return text;
}

void append_comment(Pieces& pieces, std::string_view comment) {
    if (comment.empty()) {
        return;
    }
    const std::string braced = fmt::format("{{{}}}", comment);
    if (braced.size() <= widest_line / 2) {
        pieces.push_back(braced);
        return;
    }
    for (std::string_view rest = braced; !rest.empty();) {
        const std::string_view word = first_word(rest);
        // At the start of a line, other programs take these for a tag or an escape.
        if ((word.starts_with('[') || word.starts_with('%')) && pieces.back().size() < widest_line) {
            pieces.back().append(" ").append(word);
        } else {
            pieces.emplace_back(word);
        }
        rest = trim(rest.substr(word.size()));
    }
}

Pieces pgn_movetext(const RecordFormat& format, const Referee& game, const Annotations& annotations) {
    const Notation notation = format.notate(game);
    Pieces pieces = line_pieces(format, game, notation, 0, annotations);
    append_pieces(pieces, notation.after_last_move);
    return pieces;
}

std::string wrapped(const Pieces& pieces) {
    std::string text;
    std::size_t width = 0;
    for (const std::string& piece : pieces) {
        const bool is_break = piece == "\n";
        if (width > 0 && (is_break || width + 1 + piece.size() > widest_line)) {
            text += '\n';
            width = 0;
        }
        if (!is_break) {
            const std::string_view gap = width > 0 ? " " : "";
            text.append(gap).append(piece);
            width += gap.size() + piece.size();
        }
    }
    return text;
}

}  // namespace parlour::records
