#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "search/children.hpp"
#include "search/concepts.hpp"
#include "search/ranked_moves.hpp"
#include "search/units.hpp"

namespace parlour::search {

/// What one thread has learnt of which moves cut the search off: killers and history. With `Continuations`,
/// which must be above every move's code, it also keeps a history of the replies to each move.
template <GameEvaluator Evaluator, std::size_t Continuations>
class Ordering {
public:
    using Position = typename Evaluator::Position;
    using Move = typename Position::Move;
    using Moves = typename Position::Moves;
    using Children = typename ChildrenFor<Evaluator>::Type;
    using Ranked = RankedMoves<Moves::capacity>;

    /// The part that still holds at the next move of the game. All zeros is a blank one.
    struct History {
        using Scores = std::array<std::int16_t, Evaluator::history_slots>;

        Scores alone;
        std::array<Scores, Continuations> in_reply;
    };

    History& history() { return history_; }

    /// The search is about to look below this move.
    void follow(MoveCode move, Ply ply) {
        if constexpr (Continuations > 0) {
            arrivals_[ply.value + 1] = move;
        }
    }

    /// Fills a list with all the legal moves but one that has been tried.
    void rank_legal(Ranked& ranked, const Children& children, MoveCode tried, Ply ply) const {
        const Position& position = children.parent();
        if constexpr (HasFewMoves<Evaluator>) {
            rank_at_once<false>(ranked, children, position.legal_set() & ~(1U << tried >> 1), ply, lanes);
        } else {
            rank(ranked, position, position.moves(), tried, ply);
        }
    }

    void rank_captures(Ranked& ranked, const Children& children, Ply ply) const {
        const Position& position = children.parent();
        if constexpr (HasFewMoves<Evaluator>) {
            rank_at_once<true>(ranked, children, position.legal_set(), ply, lanes);
        } else {
            rank(ranked, position, position.captures(), 0, ply);
        }
    }

    /// The quiet move that last cut the search off at this ply, if any has.
    MoveCode killer(Ply ply) const { return killers_[ply.value][0]; }

    /// The last of these moves is quiet and cut the search off, and those before it did not.
    void learn(const Position& position, const Moves& tried, Depth depth, Ply ply) {
        const Move best = tried[tried.size() - 1];
        auto& killers = killers_[ply.value];
        killers = {best.code(), killers[0] == best.code() ? killers[1] : killers[0]};
        const int bonus = std::min(8 * depth.value * depth.value, history_range / 8);
        for (const Move move : tried) {
            const std::size_t slot = Evaluator::history_slot(position, move);
            const int amount = move == best ? bonus : -bonus;
            nudge(history_.alone[slot], amount);
            if constexpr (Continuations > 0) {
                // Each reply is seen less often, so it learns faster.
                nudge(history_.in_reply[arrivals_[ply.value]][slot], 2 * amount);
            }
        }
    }

private:
    static constexpr int history_range = 8192;
    static constexpr std::make_integer_sequence<MoveCode, HasFewMoves<Evaluator> ? Moves::capacity : 0>
        lanes{};

    void rank(Ranked& ranked, const Position& position, const Moves& moves, MoveCode tried, Ply ply) const {
        const auto urgency_of = Evaluator::urgency_in(position);
        const std::array<MoveCode, 2> killers = killers_[ply.value];
        ranked.fill(moves, [&](Move move) {
            const int urgency = urgency_of(move);
            int rank = RankedMove::quiet + score_of(Evaluator::history_slot(position, move), ply);
            rank = move.code() == killers[1] ? RankedMove::killer : rank;
            rank = move.code() == killers[0] ? RankedMove::killer + 1 : rank;
            rank = urgency > 0 ? RankedMove::urgent + urgency : rank;
            return RankedMove{RankedMove::of(move.code(), rank).bits *
                              static_cast<std::uint32_t>(move.code() != tried)};
        });
    }

    /// As `rank` does, with a move in each lane.
    template <bool OnlyUrgent, MoveCode... Lane>
    void rank_at_once(Ranked& ranked, const Children& children, std::uint32_t moves, Ply ply,
                      std::integer_sequence<MoveCode, Lane...> /*lanes*/) const {
        using Block = typename Ranked::Block;
        const Block codes{(Lane + 1)...};
        Block quiet{};
        if constexpr (!OnlyUrgent) {
            Block ranks{static_cast<std::uint32_t>(
                score_of(Evaluator::history_slot(children.parent(), Move(Lane + 1)), ply))...};
            ranks += RankedMove::quiet;
            ranks = codes == killers_[ply.value][1] ? RankedMove::killer : ranks;
            ranks = codes == killers_[ply.value][0] ? RankedMove::killer + 1 : ranks;
            quiet = ranks << 16 | codes;
        }
        Block urgencies;
        std::memcpy(&urgencies, children.urgencies().data(), sizeof urgencies);
        const Block all = urgencies == 0 ? quiet : (RankedMove::urgent + urgencies) << 16 | codes;
        ranked.fill((Block{(1U << Lane)...} & moves) == 0 ? 0 : all);
    }

    int score_of(std::size_t slot, Ply ply) const {
        if constexpr (Continuations > 0) {
            return (history_.alone[slot] + history_.in_reply[arrivals_[ply.value]][slot]) / 2;
        } else {
            return history_.alone[slot];
        }
    }

    /// The nearer a value is to the end of its range, the less it moves that way.
    static void nudge(std::int16_t& value, int amount) {
        value = static_cast<std::int16_t>(value + amount - value * std::abs(amount) / history_range);
    }

    std::array<std::array<MoveCode, 2>, max_ply.value> killers_{};
    /// The move that led to each ply.
    std::array<MoveCode, max_ply.value + 1> arrivals_{};
    History history_{};
};

}  // namespace parlour::search
