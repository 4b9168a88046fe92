#include "records/formats/ogn.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/movetext_writer.hpp"
#include "records/text/comments.hpp"

namespace parlour::records {
namespace {

/// How many of the moves Aualé's own rules allow, and play the same way.
std::size_t plies_in_ogn(const Referee& game) {
    oware::Game ours = *oware::Game::start(game.setup());
    oware::Game theirs = start_under_ogn_rules({.position = game.setup().position});
    std::size_t plies = 0;
    for (const std::string& move : game.moves()) {
        if (!ours.play(move) || !theirs.play(move) || ours.now().key() != theirs.now().key()) {
            break;
        }
        ++plies;
    }
    return plies;
}

/// The whole annotation as a command, or nothing if it is empty.
std::string as_command(std::size_t ply, const AnnotationText& text, std::string_view also_escaped = {}) {
    Fragments fragments{text.glyphs};
    append_comment(fragments, text.comment);
    fragments.push_back(join(text.variations));
    std::erase(fragments, "");
    return fragments.empty() ? "" : ply_command(ply, trim(join(fragments)), also_escaped);
}

class OgnWriter {
public:
    OgnWriter(const Referee& game, const Annotations& annotations)
        : game_(game),
          annotations_(annotations),
          moves_(oware_format().numbered_moves(game).moves),
          // A comment must follow a move, so the first one always stands in the open.
          open_plies_(std::min(std::max<std::size_t>(plies_in_ogn(game), 1), moves_.size())) {}

    Fragments write() {
        for (std::size_t ply = 1; ply <= open_plies_; ++ply) {
            write_move(ply);
        }
        if (const std::string command = moves_.empty() ? as_command(0, text_at(0), ")") : "";
            !command.empty()) {
            // With no move to follow, the comment needs a variation around it.
            append_comment(fragments_, command);
            fragments_.front().insert(0, "(");
            fragments_.back() += ')';
        }
        return std::move(fragments_);
    }

private:
    AnnotationText text_at(std::size_t ply) const {
        const auto found = annotations_.find(ply);
        if (found == annotations_.end()) {
            return {};
        }
        return annotation_text(oware_format(), game_.setup(), std::span(game_.moves()).first(ply),
                               found->second);
    }

    void write_move(std::size_t ply) {
        AnnotationText text = text_at(ply);
        fragments_.push_back(moves_[ply - 1].written(ply == 1 || follows_variation_) + text.glyphs);
        Fragments comment{ply == open_plies_ ? closed_moves() : "", text.comment,
                          ply == 1 ? as_command(0, text_at(0)) : ""};
        if (text.is_nested) {
            comment.push_back(as_command(ply, {.variations = std::exchange(text.variations, {})}));
        }
        std::erase(comment, "");
        append_comment(fragments_, join(comment));
        fragments_.insert(fragments_.end(), text.variations.begin(), text.variations.end());
        follows_variation_ = !text.variations.empty();
    }

    /// The commands for the moves that cannot stand in the open, and for their annotations.
    std::string closed_moves() const {
        Fragments moves;
        Fragments commands{""};
        for (std::size_t ply = open_plies_ + 1; ply <= moves_.size(); ++ply) {
            moves.push_back(moves_[ply - 1].written(false));
            commands.push_back(as_command(ply, text_at(ply)));
        }
        commands.front() = moves.empty() ? "" : more_command(join(moves));
        std::erase(commands, "");
        return join(commands);
    }

    const Referee& game_;
    const Annotations& annotations_;
    std::vector<NumberedMove> moves_;
    std::size_t open_plies_;
    Fragments fragments_;
    bool follows_variation_ = false;
};

}  // namespace

oware::Game start_under_ogn_rules(Setup setup) {
    setup.rules.repetitions = 2;
    return *oware::Game::start(setup);
}

Fragments ogn_movetext(const Referee& game, const Annotations& annotations) {
    return OgnWriter(game, annotations).write();
}

}  // namespace parlour::records
