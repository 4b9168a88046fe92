#pragma once

#include <cstddef>
#include <cstdint>

#include "base/hash.hpp"
#include "search/units.hpp"

namespace parlour::search {

/// What the side to move at the root gains by playing on, and by trading, against an opponent who errs more
/// than it does. A draw gains nothing.
class Contempt {
public:
    Contempt() = default;
    /// The root has so many `pieces` in play: the men of both sides, or the seeds on the board.
    constexpr Contempt(int per_piece, int pieces, std::size_t seat)
        : per_piece_(per_piece),
          pieces_(pieces),
          salt_(per_piece == 0 ? 0 : hash_combine(hash_combine(per_piece, pieces), seat)) {}

    /// What is added to the mover's evaluation of a position with so many pieces.
    constexpr int bonus(int pieces, Ply ply) const {
        return (ply.value % 2 == 0 ? per_piece_ : -per_piece_) * (1 + pieces_ - pieces);
    }

    /// The score of a root's line as an impartial search would give it, by the pieces at its end.
    constexpr Score removed_from(Score score, int pieces) const {
        return score == 0 || is_decisive(score) ? score : score - bonus(pieces, {0});
    }

    /// Keeps scores with different bonuses apart in the hash table.
    constexpr std::uint64_t salt() const { return salt_; }

private:
    int per_piece_ = 0;
    int pieces_ = 0;
    std::uint64_t salt_ = 0;
};

}  // namespace parlour::search
