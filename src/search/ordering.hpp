#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "search/concepts.hpp"
#include "search/units.hpp"

namespace parlour::search {

/// A move below its rank in one word, so that the better of two is the larger.
class RankedMove {
public:
    static constexpr int from_table = 0xFFFF;
    static constexpr int urgent = 0xC000;
    static constexpr int killer = 0xA000;
    /// A quiet move's history is added to this.
    static constexpr int quiet = 0x4000;

    RankedMove() = default;
    constexpr RankedMove(MoveCode code, int rank) : bits_(static_cast<std::uint32_t>(rank) << 16 | code) {}

    constexpr MoveCode code() const { return static_cast<MoveCode>(bits_); }
    constexpr int rank() const { return static_cast<int>(bits_ >> 16); }

    friend constexpr bool operator<(RankedMove left, RankedMove right) { return left.bits_ < right.bits_; }

private:
    std::uint32_t bits_;
};

/// Brings the best of the moves from `index` on to `index`. Most nodes end after one or two, so a full sort
/// would be wasted; and this has no branch to mispredict.
template <typename RankedMoves>
RankedMove select_next(RankedMoves& moves, std::size_t index) {
    RankedMove best = moves[index];
    for (std::size_t other = index + 1; other < moves.size(); ++other) {
        const RankedMove rival = moves[other];
        moves[other] = best < rival ? best : rival;
        best = best < rival ? rival : best;
    }
    return moves[index] = best;
}

/// What one thread has learnt of which moves cut the search off: killers and history.
template <GameJudge Judge>
class Ordering {
public:
    using Position = typename Judge::Position;
    using Move = typename Position::Move;
    using RankedMoves = FixedList<RankedMove, Position::Moves::capacity>;

    RankedMoves rank(const Position& position, const typename Position::Moves& moves, MoveCode from_table,
                     Ply ply) const {
        const auto urgency_of = Judge::urgency_in(position);
        const auto [newer_killer, older_killer] = killers_[ply.value];
        RankedMoves ranked;
        for (const Move move : moves) {
            const int urgency = urgency_of(move);
            int rank = RankedMove::quiet + history_[Judge::history_slot(position, move)];
            rank = move.code() == older_killer ? RankedMove::killer : rank;
            rank = move.code() == newer_killer ? RankedMove::killer + 1 : rank;
            rank = urgency > 0 ? RankedMove::urgent + urgency : rank;
            rank = move.code() == from_table ? RankedMove::from_table : rank;
            ranked.push_back({move.code(), rank});
        }
        return ranked;
    }

    /// The move at `index` cut the search off, and those before it did not.
    void learn(const Position& position, const RankedMoves& moves, std::size_t index, Depth depth, Ply ply) {
        const MoveCode code = moves[index].code();
        if (Judge::urgency_in(position)(Move(code)) > 0) {
            return;
        }
        auto& killers = killers_[ply.value];
        if (killers[0] != code) {
            killers = {code, killers[0]};
        }
        const int bonus = std::min(8 * depth.value * depth.value, history_range / 8);
        nudge(position, code, bonus);
        for (std::size_t tried = 0; tried < index; ++tried) {
            nudge(position, moves[tried].code(), -bonus);
        }
    }

private:
    static constexpr int history_range = 8192;

    /// The nearer a value is to the end of its range, the less it moves that way.
    void nudge(const Position& position, MoveCode code, int amount) {
        std::int16_t& value = history_[Judge::history_slot(position, Move(code))];
        value = static_cast<std::int16_t>(value + amount - value * std::abs(amount) / history_range);
    }

    std::array<std::array<MoveCode, 2>, max_ply.value> killers_{};
    std::array<std::int16_t, Judge::history_slots> history_{};
};

}  // namespace parlour::search
