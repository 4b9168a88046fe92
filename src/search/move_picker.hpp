#pragma once

#include "search/ordering.hpp"
#include "search/ranked_moves.hpp"

namespace parlour::search {

/// A node's moves, the most promising first. The hash table's move, or else a killer, usually cuts the search
/// off, so it is tried before any other is generated.
template <GameJudge Judge>
class MovePicker {
public:
    using Position = typename Judge::Position;

    MovePicker(const Ordering<Judge>& ordering, const Position& position, MoveCode from_table, Ply ply)
        : ordering_(ordering), position_(position), ply_(ply) {
        const MoveCode guess = from_table != 0 || position.may_capture() ? from_table : ordering.killer(ply);
        first_ = guess != 0 && position.allows(typename Position::Move(guess)) ? guess : 0;
        is_first_due_ = first_ != 0;
    }

    RankedMove next() {
        if (is_first_due_) {
            is_first_due_ = false;
            return RankedMove::of(first_, RankedMove::first);
        }
        if (!is_ranked_) {
            is_ranked_ = true;
            ordering_.rank(rest_, position_, position_.moves(), first_, ply_);
        }
        return rest_.next();
    }

private:
    const Ordering<Judge>& ordering_;
    const Position& position_;
    Ply ply_;
    MoveCode first_;
    bool is_first_due_;
    bool is_ranked_ = false;
    RankedMoves<Position::Moves::capacity> rest_;
};

}  // namespace parlour::search
