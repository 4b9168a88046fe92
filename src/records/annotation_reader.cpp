#include "records/annotation_reader.hpp"

#include <algorithm>

#include "records/movetext_splitter.hpp"
#include "records/text/comments.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

constexpr int deepest_variation = 100;
/// A variation costs its bytes, and the plies before it, since the game so far is copied for it. The cap on
/// one game's total keeps time and memory linear.
constexpr std::size_t most_variation_cost = 1'000'000;

void add_to_comment(Annotation& annotation, std::string_view text) {
    if (const std::string clean = clean_comment(text); !clean.empty()) {
        annotation.comment.append(annotation.comment.empty() ? "" : " ").append(clean);
    }
}

/// The place where a move's variations begin. The game is played up to there only if there is one.
class Fork {
public:
    Fork(const Referee& start, std::span<const std::string> moves) : start_(start), moves_(moves) {}

    /// The number that was last written on the way here.
    std::optional<int> number;

    void move_to(std::size_t plies) { plies_ = plies; }
    std::size_t plies_in_game() const { return start_.moves().size() + plies_; }
    std::unique_ptr<Referee> game() {
        game_ = game_ ? std::move(game_) : start_.clone();
        for (; played_ < plies_; ++played_) {
            static_cast<void>(game_->play(moves_[played_]));
        }
        return game_->clone();
    }

private:
    const Referee& start_;
    std::span<const std::string> moves_;
    std::unique_ptr<Referee> game_;
    std::size_t played_ = 0;
    std::size_t plies_ = 0;
};

class AnnotationReader {
public:
    explicit AnnotationReader(const RecordFormat& format) : format_(format) {}

    /// `moves` are the line's, as the referee writes them.
    Annotations read_list(const Referee& start, std::span<const std::string> moves, const MoveList& list,
                          const std::map<std::size_t, std::string>& ply_annotations = {}) {
        Annotations annotations;
        Fork fork(start, moves);
        auto extra = ply_annotations.begin();
        for (std::size_t ply = 0; ply <= moves.size(); ++ply) {
            Annotation annotation;
            if (ply > 0) {
                fork.move_to(ply - 1);
                const auto& number = list.moves[ply - 1].number;
                fork.number = number ? number->value : fork.number;
                annotation.variations = take_early_variations(annotations, ply);
            }
            read(ply == 0 ? list.preface : list.moves[ply - 1].annotation, fork, annotation);
            for (; extra != ply_annotations.end() && (extra->first == ply || ply == moves.size()); ++extra) {
                read(extra->second, fork, annotation);
            }
            if (annotation != Annotation()) {
                annotations.emplace_hint(annotations.end(), ply, std::move(annotation));
            }
        }
        return annotations;
    }

private:
    /// Variations that stand before the first move are alternatives to it.
    static std::vector<Variation> take_early_variations(Annotations& annotations, std::size_t ply) {
        if (ply != 1 || annotations.empty()) {
            return {};
        }
        std::vector<Variation> variations = std::exchange(annotations[0].variations, {});
        if (annotations[0] == Annotation()) {
            annotations.clear();
        }
        return variations;
    }

    void read(std::string_view text, Fork& fork, Annotation& annotation) {
        using Kind = Token::Kind;
        MovetextSplitter splitter;
        for (Token token = splitter.take(text); token.kind != Kind::end_of_line;
             token = splitter.take(text)) {
            if (const auto nag = token.kind == Kind::glyph ? nag_of(token.text) : std::nullopt) {
                if (std::ranges::count(annotation.nags, *nag) == 0) {
                    annotation.nags.push_back(*nag);
                }
            } else if (token.kind != Kind::variation) {
                add_to_comment(annotation, format_.is_generated(token.text) ? "" : token.text);
            } else if (auto variation = read_variation(token.text, fork)) {
                annotation.variations.push_back(*std::move(variation));
            } else if (token.text.find_first_not_of("{} ") != std::string_view::npos) {
                add_to_comment(annotation, annotation_source(token));
            }
        }
        add_to_comment(annotation, splitter.is_open() ? splitter.open_text() : "");
    }

    std::optional<Variation> read_variation(std::string_view text, Fork& fork) {
        const std::size_t cost = text.size() + fork.plies_in_game();
        // A number by itself is a footnote or a time, though it could name a point.
        if (depth_ == deepest_variation || cost > cost_left_ || is_made_of(trim(text), digits)) {
            return std::nullopt;
        }
        cost_left_ -= cost;
        const auto start = fork.game();
        const auto game = start->clone();
        const PlayedMoves tried = play_moves(format_, *game, cut_movetext(text));
        if (tried.refused || tried.played.moves.empty() || tried.played.is_too_long() ||
            !begins_at(fork, *start, tried.played.moves.front())) {
            return std::nullopt;
        }
        const auto moves = std::span(game->moves()).subspan(start->moves().size());
        ++depth_;
        Variation variation{{moves.begin(), moves.end()}, read_list(*start, moves, tried.played)};
        --depth_;
        return variation;
    }

    /// False where the number shows that the line was meant to follow the move, and not to replace it.
    static bool begins_at(const Fork& fork, const Referee& start, const WrittenMove& first) {
        if (!first.number) {
            return true;
        }
        // Only the board games, which have positions, number their moves in pairs.
        const bool opens_pair = start.position() && start.turn() == Seat::p1;
        const bool has_same_number = first.number->value == fork.number.value_or(first.number->value);
        return has_same_number && (!opens_pair || !first.number->is_reply);
    }

    const RecordFormat& format_;
    int depth_ = 0;
    std::size_t cost_left_ = most_variation_cost;
};

}  // namespace

Annotations read_annotations(const RecordFormat& format, const Replay& replay, const Sheet& sheet) {
    const auto is_annotated = [](const WrittenMove& move) { return !move.annotation.empty(); };
    if (replay.played.preface.empty() && sheet.ply_annotations.empty() &&
        std::ranges::none_of(replay.played.moves, is_annotated)) {
        return {};
    }
    const auto start = format.type().start(replay.game->setup());
    return AnnotationReader(format).read_list(**start, replay.game->moves(), replay.played,
                                              sheet.ply_annotations);
}

}  // namespace parlour::records
