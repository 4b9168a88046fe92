#include "records/movetext_writer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/text/comments.hpp"
#include "records/text/tokens.hpp"

namespace parlour::records {
namespace {

constexpr std::size_t widest_line = 79;

void append_fragments(Fragments& fragments, const Fragments& more) {
    fragments.insert(fragments.end(), more.begin(), more.end());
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
Fragments annotated_moves(const RecordFormat& format, const Referee& game, const NumberedMoves& numbered,
                          std::size_t start, const Annotations& annotations) {
    const auto text_at = [&](std::size_t ply) {
        const auto found = annotations.find(ply - start);
        const auto played = std::span(game.moves()).first(ply == start ? 0 : ply);
        return found != annotations.end() ? annotation_text(format, game.setup(), played, found->second)
                                          : AnnotationText();
    };
    Fragments fragments;
    AnnotationText text = text_at(start);
    if (!text.glyphs.empty()) {
        fragments.emplace_back(trim(text.glyphs));
    }
    append_comment(fragments, text.comment);
    append_fragments(fragments, text.variations);
    for (std::size_t ply = start; ply < numbered.moves.size(); ++ply) {
        const NumberedMove& move = numbered.moves[ply];
        const bool opens_variation = ply == start && start > 0;
        if (!opens_variation) {
            append_fragments(fragments, move.lead_in);
        }
        const bool resumes =
            opens_variation || (move.lead_in.empty() && (ply == start || !text.variations.empty()));
        text = text_at(ply + 1);
        fragments.push_back(move.written(resumes) + text.glyphs);
        append_comment(fragments, text.comment);
        append_fragments(fragments, text.variations);
    }
    return fragments;
}

/// Empty if its moves cannot be played after `before`.
Fragments variation_fragments(const RecordFormat& format, const Setup& setup,
                              std::span<const std::string> before, const Variation& variation) {
    const auto game = format.type().start(setup);
    if (variation.moves.empty() || !game || !(*game)->play_all(before) ||
        !(*game)->play_all(variation.moves)) {
        return {};
    }
    Fragments fragments =
        annotated_moves(format, **game, format.numbered_moves(**game), before.size(), variation.annotations);
    std::erase(fragments, "\n");
    fragments.front().insert(0, "(");
    fragments.back() += ')';
    return fragments;
}

}  // namespace

AnnotationText annotation_text(const RecordFormat& format, const Setup& setup,
                               std::span<const std::string> played, const Annotation& annotation) {
    AnnotationText text{.glyphs = glyphs_of(annotation.nags, !played.empty())};
    std::string comment = annotation.comment;
    const auto before = played.first(played.empty() ? 0 : played.size() - 1);
    for (const Variation& variation : annotation.variations) {
        const Fragments fragments = variation_fragments(format, setup, before, variation);
        append_fragments(text.variations, fragments);
        text.is_nested |= std::ranges::count(join(fragments), ')') > 1;
        if (fragments.empty() && !variation.moves.empty()) {
            comment += fmt::format(" ({})", join(variation.moves));
        }
    }
    text.comment = inert_comment(comment);
    return text;
}

void append_comment(Fragments& fragments, std::string_view comment) {
    if (comment.empty()) {
        return;
    }
    const std::string braced = fmt::format("{{{}}}", comment);
    if (braced.size() <= widest_line / 2) {
        fragments.push_back(braced);
        return;
    }
    for (std::string_view rest = braced; !rest.empty();) {
        const std::string_view word = first_word(rest);
        // At the start of a line, other programs take these for a tag or an escape.
        if ((word.starts_with('[') || word.starts_with('%')) && fragments.back().size() < widest_line) {
            fragments.back().append(" ").append(word);
        } else {
            fragments.emplace_back(word);
        }
        rest = trim(rest.substr(word.size()));
    }
}

Fragments pgn_movetext(const RecordFormat& format, const Referee& game, const Annotations& annotations) {
    const NumberedMoves numbered = format.numbered_moves(game);
    Fragments fragments = annotated_moves(format, game, numbered, 0, annotations);
    append_fragments(fragments, numbered.after_last_move);
    return fragments;
}

std::string wrapped(const Fragments& fragments) {
    std::string text;
    std::size_t width = 0;
    for (const std::string& fragment : fragments) {
        const bool is_break = fragment == "\n";
        if (width > 0 && (is_break || width + 1 + fragment.size() > widest_line)) {
            text += '\n';
            width = 0;
        }
        if (!is_break) {
            const std::string_view gap = width > 0 ? " " : "";
            text.append(gap).append(fragment);
            width += gap.size() + fragment.size();
        }
    }
    return text;
}

}  // namespace parlour::records
