#include "records/cross_check.hpp"

#include <algorithm>
#include <cstdint>

namespace parlour::records {
namespace {

/// Whether a number is of the right form for its place. `3.` may stand before a reply only if the move before
/// has a number too, as in `3. a4 3. b6`, or if it is the first.
bool has_right_form(const std::vector<WrittenMove>& moves, std::size_t ply, bool is_written_as_reply,
                    bool is_reply) {
    return is_written_as_reply == is_reply || (is_reply && (ply == 0 || moves[ply - 1].number));
}

/// The first ply whose written number is not the one that `expected` gives it, or the count of plies.
template <typename Numbering>
std::size_t first_misnumbered(const std::vector<WrittenMove>& moves, bool is_excerpt, Numbering expected) {
    std::optional<std::int64_t> offset = is_excerpt ? std::nullopt : std::optional<std::int64_t>(0);
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        if (const auto& written = moves[ply].number) {
            const MoveNumber due = expected(static_cast<int>(ply));
            const std::int64_t difference = std::int64_t{written->value} - due.value;
            if (difference != offset.value_or(difference) ||
                !has_right_form(moves, ply, written->is_reply, due.is_reply)) {
                return ply;
            }
            offset = difference;
        }
    }
    return moves.size();
}

/// People number the turns as Parlour does, or each round from whoever began, or each ply.
std::optional<PlacedText> misnumbered_move(const RecordFormat& format, const Replay& replay,
                                           bool is_excerpt) {
    const std::vector<WrittenMove>& moves = replay.played.moves;
    const int seats = replay.game->seats();
    std::size_t ply = first_misnumbered(moves, is_excerpt, [seats](int index) {
        return MoveNumber{index / seats + 1, index % seats != 0};
    });
    if (ply == moves.size()) {
        return std::nullopt;
    }
    const std::vector<NumberedMove> own = format.numbered_moves(*replay.game).moves;
    ply = std::max(
        ply, first_misnumbered(moves, is_excerpt, [&own](int index) {
            // After a draw, a play has the number that its turn began with.
            return MoveNumber{own[index].number, own[index].shares_number && own[index].lead_in.empty()};
        }));
    if (std::ranges::all_of(moves, [](const WrittenMove& move) { return move.number.has_value(); })) {
        ply = std::max(ply,
                       first_misnumbered(moves, is_excerpt, [](int index) { return MoveNumber{index + 1}; }));
    }
    if (ply == moves.size()) {
        return std::nullopt;
    }
    const MoveNumber written = moves[ply].number.value_or(MoveNumber());
    return PlacedText{
        fmt::format("the move number {}{} does not fit ply {}, {}, so a move may be missing or extra",
                    written.value, written.is_reply ? "..." : "", ply + 1, quote(moves[ply].text)),
        moves[ply].line};
}

}  // namespace

std::vector<PlacedText> disagreements(const RecordFormat& format, const Replay& replay, bool is_excerpt) {
    std::vector<PlacedText> found;
    for (const auto& disagreement : {misnumbered_move(format, replay, is_excerpt),
                                     format.false_claim(*replay.game, replay.played.moves)}) {
        if (disagreement) {
            found.push_back(*disagreement);
        }
    }
    return found;
}

}  // namespace parlour::records
