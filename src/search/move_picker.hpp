#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "search/ordering.hpp"
#include "search/ranked_moves.hpp"

namespace parlour::search {

/// A node's moves, the most promising first. The hash table's move, or else a killer, usually cuts the search
/// off, so it is tried before any other is generated.
template <typename MoveOrdering>
class MovePicker {
public:
    using Position = typename MoveOrdering::Position;
    using Children = typename MoveOrdering::Children;

    MovePicker(const MoveOrdering& ordering, const Children& children, MoveCode from_table, Ply ply)
        : ordering_(ordering), children_(children), ply_(ply) {
        const Position& position = children.parent();
        const MoveCode guess = from_table != 0 || position.may_capture() ? from_table : ordering.killer(ply);
        first_ = guess != 0 && position.allows(typename Position::Move(guess)) ? guess : 0;
        is_first_due_ = first_ != 0;
    }

    RankedMove next() {
        if (is_first_due_) {
            is_first_due_ = false;
            ++given_;
            return RankedMove::of(first_, RankedMove::first);
        }
        if (!is_ranked_) {
            is_ranked_ = true;
            ordering_.rank_legal(rest_, children_, first_, ply_);
        }
        if (returned_ == 0) {
            if (const RankedMove move = rest_.next()) {
                ++given_;
                return move;
            }
        }
        if (returned_ == waiting_) {
            return {};
        }
        given_ = put_off_[returned_].given;
        return RankedMove{put_off_[returned_++].bits};
    }

    /// How many moves came before the last one, when it was first given.
    std::size_t index() const { return given_ - 1; }

    /// Asks for the last move again after the rest. False if it has had its wait, or too many are waiting.
    bool put_off(RankedMove move) {
        if (returned_ > 0 || waiting_ == put_off_.size()) {
            return false;
        }
        put_off_[waiting_++] = {move.bits, given_};
        return true;
    }

private:
    struct Waiting {
        std::uint32_t bits;
        std::uint32_t given;
    };

    const MoveOrdering& ordering_;
    const Children& children_;
    Ply ply_;
    MoveCode first_;
    bool is_first_due_;
    bool is_ranked_ = false;
    RankedMoves<Position::Moves::capacity> rest_;
    std::uint32_t given_ = 0;
    std::uint8_t waiting_ = 0;
    std::uint8_t returned_ = 0;
    std::array<Waiting, 8> put_off_;
};

}  // namespace parlour::search
