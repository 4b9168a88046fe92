#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "base/hash.hpp"
#include "search/children.hpp"
#include "search/claims.hpp"
#include "search/concepts.hpp"
#include "search/contempt.hpp"
#include "search/evaluation_cache.hpp"
#include "search/move_picker.hpp"
#include "search/ordering.hpp"
#include "search/pacer.hpp"
#include "search/path.hpp"
#include "search/pruning.hpp"
#include "search/transposition_table.hpp"
#include "search/tree.hpp"

namespace parlour::search {

enum class Mode : std::uint8_t {
    /// The minimax value at the given depth, whatever the hash table holds.
    exact,
    /// Looks less far at unlikely moves and lopsided positions, and trusts deeper results from the table.
    selective
};

/// What every thread of a search starts from.
template <GameEvaluator Evaluator>
struct Root {
    typename Evaluator::Position position;
    GameHistory past;
    Evaluator evaluator;
    TranspositionTable table;
    /// None for one thread.
    Claims* claims = nullptr;
    /// How many plies of captures are followed beyond the depth.
    int capture_plies = 0;
    /// A stored score that was reached along another path can hide a mate. A search that must miss none
    /// trusts the table only just after a move that cannot be undone.
    bool is_proof = false;
    Pruning pruning;
    Contempt contempt;
};

/// Fail-soft principal variation search.
template <GameEvaluator Evaluator, typename Cpu, Mode SearchMode>
class AlphaBeta final : public Tree {
public:
    AlphaBeta(const Root<Evaluator>& root, Pacer& pacer)
        : root_(root), margins_(root.pruning), pacer_(pacer), path_(root.past) {
        if (const std::span<std::byte> kept = kept_history(); !kept.empty()) {
            std::memcpy(&ordering_.history(), kept.data(), sizeof ordering_.history());
        }
    }

    ~AlphaBeta() override {
        if (const std::span<std::byte> kept = kept_history(); !kept.empty()) {
            std::memcpy(kept.data(), &ordering_.history(), sizeof ordering_.history());
        }
    }

    std::optional<Value> value_of(MoveCode move, Window window, Depth depth, bool is_first) override {
        may_halt_ = depth > 1;
        deepest_ = {1};
        furthest_ = {std::min(2 * depth.value, max_depth.value)};
        Value value;
        value.score = Cpu::template run<&AlphaBeta::search_root_move>(*this, move, window, depth, is_first,
                                                                      &value.replies);
        value.deepest = deepest_;
        return is_halted_ ? std::nullopt : std::optional(value);
    }

private:
    using Position = typename Evaluator::Position;
    using Move = typename Position::Move;
    using Node = parlour::search::Node<Position>;
    using Children = typename ChildrenFor<Evaluator>::Type;

    /// A PV node wants an exact score and a line; a non-PV node only asks whether alpha is beaten.
    enum class NodeType : std::uint8_t { pv, non_pv };

    static constexpr bool is_selective = SearchMode == Mode::selective;
    /// A shallower search costs less than telling the other threads of it.
    static constexpr int least_claimed_depth = 2;

    using MoveOrdering = Ordering<Evaluator, is_selective ? Evaluator::continuations : 0>;
    static_assert(sizeof(typename MoveOrdering::History) <= TranspositionTable::annex_size);

    /// Where the main thread leaves its history for the game's next move.
    std::span<std::byte> kept_history() const {
        return is_selective && pacer_.is_main() ? root_.table.annex() : std::span<std::byte>();
    }

    Score search_root_move(MoveCode move, Window window, Depth depth, bool is_first, Line* replies) {
        ordering_.follow(move, {0});
        const Node next = Node::of(root_.position.after(Move(move)));
        return search_move<NodeType::pv>(next, window, depth, 0, is_first, {0}, replies);
    }

    /// The value of a move to its maker: first with a null window and a reduction, then in full if it beats
    /// alpha.
    template <NodeType Type>
    Score search_move(const Node& next, Window window, Depth depth, int reduction, bool is_first, Ply ply,
                      Line* replies) {
        if (Type == NodeType::non_pv || !is_first) {
            reduction = reduction > 0 && is_threatened(next.position) ? 0 : reduction;
            // A loop of one or two passes, so that the visit is inlined only once.
            Score score;
            for (Depth left = depth - 1 - reduction;; left = depth - 1) {
                score = -visit<NodeType::non_pv>(next, -window.null_window(), left, ply + 1, nullptr);
                if (score <= window.alpha || left == depth - 1 || is_halted_) {
                    break;
                }
            }
            if (Type == NodeType::non_pv || score <= window.alpha || is_halted_) {
                return score;
            }
        }
        replies->clear();
        return -visit<NodeType::pv>(next, -window, depth - 1, ply + 1, replies);
    }

    /// Scores endings, table hits and leaves inline. Most nodes are such, so only the rest cost a call.
    template <NodeType Type>
    Score visit(const Node& node, Window window, Depth depth, Ply ply, Line* line) {
        const Position& position = node.position;
        if (!pacer_.count() && may_halt_) [[unlikely]] {
            is_halted_ = true;
            return {};
        }
        if (Type == NodeType::pv) {
            deepest_ = std::max(deepest_, ply);
        }
        if (const std::optional<Score> score = ending(node, ply)) [[unlikely]] {
            return *score;
        }
        if (Type == NodeType::non_pv && wins_at_once(position)) {
            return mate - (ply.value + 1);
        }
        if (const std::optional<Score> score = known_result(position, depth, ply)) {
            return *score;
        }
        // Meeting a threat costs no depth.
        const bool is_extended = depth >= 0 && ply + depth.value < furthest_ && is_threatened(position);
        bool may_prune = Type == NodeType::non_pv && !is_extended && trusts_evaluation(position, window);
        depth = depth + static_cast<int>(is_extended);
        // A table's estimate knows nothing of cycles, so it scores leaves and never prunes.
        if (const std::optional<Score> score = may_prune || depth <= 0 ? estimate(position) : std::nullopt) {
            if (depth <= 0) {
                return *score + root_.contempt.bonus(0, ply);
            }
            may_prune = false;
        }
        const Evaluation evaluation =
            may_prune || depth <= 0 ? evaluate(node, ply) : Evaluation{-infinity.value};
        const Score static_eval{evaluation.score};
        if (may_prune && depth > 0) {
            if (margins_.is_far_above(evaluation, window, depth)) {
                return {(static_eval.value + window.beta.value) / 2};
            }
            if (margins_.is_far_below(evaluation, window, depth)) {
                depth = {0};
            }
        }
        if (depth > 0) {
            return Cpu::template run<&AlphaBeta::search<Type>>(*this, &node, window, depth, ply, evaluation,
                                                               line);
        }
        if (static_eval >= window.beta || depth <= -root_.capture_plies || !position.may_capture()) {
            return static_eval;
        }
        return Cpu::template run<&AlphaBeta::quiescence>(*this, &position, window, depth, ply, static_eval);
    }

    static bool wins_at_once(const Position& position) {
        return is_selective && Evaluator::wins_at_once(position);
    }
    static bool is_threatened(const Position& position) {
        return is_selective && Evaluator::is_threatened(position);
    }

    static bool trusts_evaluation(const Position& position, Window window) {
        return is_selective && !is_decisive(window.beta) && !Evaluator::is_tactical(position);
    }

    std::optional<Score> known_result(const Position& position, Depth depth, Ply ply) const {
        if constexpr (ProbesVerdicts<Evaluator>) {
            if (const auto verdict = root_.evaluator.probe.verdict(position, depth)) {
                pacer_.count_table_hit();
                return Score{static_cast<int>(*verdict) * (table_win - ply.value).value};
            }
        }
        return std::nullopt;
    }

    std::optional<Score> estimate(const Position& position) const {
        if constexpr (ProbesEstimates<Evaluator>) {
            if (const std::optional<int> value = root_.evaluator.probe.estimate(position)) {
                pacer_.count_table_hit();
                return Score{*value};
            }
        }
        return std::nullopt;
    }

    Evaluation evaluate(const Node& node, Ply ply) {
        if constexpr (is_selective) {
            const std::optional<Evaluation> known = evaluations_.find(node.key);
            return known ? *known : Cpu::template run<&AlphaBeta::evaluate_afresh>(*this, &node, ply);
        } else {
            return evaluate_afresh(&node, ply);
        }
    }

    Evaluation evaluate_afresh(const Node* node, Ply ply) {
        const Position& position = node->position;
        const auto [score, doubt] = is_selective ? root_.contempt.evaluate(root_.evaluator, position, ply)
                                                 : Evaluation{root_.evaluator.evaluate(position)};
        const Evaluation evaluation{std::clamp(score, -max_evaluation.value, max_evaluation.value),
                                    std::clamp(doubt, Evaluation::least_doubt, Evaluation::most_doubt)};
        if constexpr (is_selective) {
            evaluations_.store(node->key, evaluation);
        }
        return evaluation;
    }

    /// g++ would leave it outside `Cpu::run`.
    [[gnu::always_inline]] std::optional<Score> ending(const Node& node, Ply ply) {
        const Position& position = node.position;
        constexpr int shortest_cycle = 4;
        const auto score_of = [](auto verdict, Score win) {
            return Score{static_cast<int>(verdict) * win.value};
        };
        if (const auto verdict = position.verdict()) {
            return score_of(*verdict, mate - ply.value);
        }
        const int quiet_plies = position.quiet_plies();
        if (quiet_plies < shortest_cycle && quiet_plies < quiet_limit_of(position)) {
            return std::nullopt;
        }
        const Recurrence recurrence = quiet_plies >= quiet_limit_of(position)
                                          ? Recurrence::ends_game
                                          : path_.recurrence(node.key, quiet_plies);
        if (recurrence == Recurrence::none) {
            return std::nullopt;
        }
        const Score score = score_of(position.cycle_verdict(),
                                     recurrence == Recurrence::ends_game ? mate - ply.value : winning_cycle);
        mates_by_cycle_ += is_mate(score) ? 1 : 0;
        return score;
    }

    /// Beyond the depth the mover may capture, or stand pat.
    Score quiescence(const Position* position, Window window, Depth depth, Ply ply, Score static_eval) {
        const Children children(*position);
        typename MoveOrdering::Ranked captures;
        ordering_.rank_captures(captures, children, ply);
        Score best = static_eval;
        while (const RankedMove move = captures.next()) {
            deepest_ = std::max(deepest_, ply + 1);
            window.alpha = std::max(window.alpha, best);
            const Node next = children.after(Move(move.code()));
            best = std::max(best, -visit<NodeType::non_pv>(next, -window, depth - 1, ply + 1, nullptr));
            if (best >= window.beta || is_halted_) {
                break;
            }
        }
        return best;
    }

    /// Where the evaluation may not prune, its score is below any window.
    template <NodeType Type>
    Score search(const Node* node, Window window, Depth depth, Ply ply, Evaluation evaluation, Line* line) {
        const Position& position = node->position;
        // No line from here can beat a mate that is already nearer.
        const Score soonest = mate - (ply.value + 1);
        if (soonest <= window.alpha || -soonest >= window.beta) {
            return soonest <= window.alpha ? soonest : -soonest;
        }

        const bool uses_table = depth >= Evaluator::least_table_depth && root_.table.is_on();
        const std::uint64_t key = table_key(*node, depth);
        const Children children(position);
        if constexpr (HasFewMoves<Evaluator>) {
            // The children's buckets arrive while the node waits for its own.
            prefetch(children, depth - 1);
        }
        const Entry entry = uses_table ? root_.table.find(key) : Entry{};
        if (Type == NodeType::non_pv && applies(entry, position, depth, ply) && entry.settles(window, ply)) {
            return entry.score_at(ply);
        }
        if (is_selective && Type == NodeType::non_pv && window.beta <= evaluation.score) {
            if (const std::optional<Score> score = prob_cut(node, window, depth, ply, evaluation)) {
                return *score;
            }
        }

        const std::uint64_t earlier_mates_by_cycle = mates_by_cycle_;
        path_.push(node->key);
        const auto [score, move] = search_moves<Type>(children, entry.move, window, depth, ply, line);
        path_.pop();

        if (uses_table && !is_halted_) {
            // A game won by repetition may not be won when the same position is reached another way.
            const bool holds_elsewhere = !is_mate(score) || mates_by_cycle_ == earlier_mates_by_cycle;
            root_.table.store(key, {.move = move != 0 ? move : entry.move,
                                    .score = Entry::to_stored(score, ply),
                                    .depth = static_cast<std::uint8_t>(depth.value),
                                    .bound = holds_elsewhere ? bound_of(score, window) : Bound::none});
        }
        return score;
    }

    /// ProbCut: the score, if a search half as deep finds it well above the window.
    std::optional<Score> prob_cut(const Node* node, Window window, Depth depth, Ply ply,
                                  Evaluation evaluation) {
        const Pruning& pruning = root_.pruning;
        if (depth < pruning.prob_cut_depth) {
            return std::nullopt;
        }
        const int margin = margins_.width_of(pruning.prob_cut, depth, evaluation.doubt, window.beta);
        const Window raised{window.alpha + margin, window.beta + margin};
        if (is_decisive(raised.beta)) {
            return std::nullopt;
        }
        const Score score = Cpu::template run<&AlphaBeta::search<NodeType::non_pv>>(
            *this, node, raised, Depth{depth.value / 2}, ply, evaluation, nullptr);
        if (score < raised.beta && !is_halted_) {
            return std::nullopt;
        }
        return is_decisive(score) ? score : score - margin;
    }

    struct Best {
        Score score = -infinity;
        /// None unless it beat alpha.
        MoveCode move = 0;
    };

    template <NodeType Type>
    Best search_moves(const Children& children, MoveCode from_table, Window window, Depth depth, Ply ply,
                      Line* line) {
        Best best;
        Line replies;
        MovePicker<MoveOrdering> picker(ordering_, children, from_table, ply);
        typename Position::Moves tried;
        while (const RankedMove move = picker.next()) {
            const Node next = children.after(Move(move.code()));
            const int plies_off = reduction<Type>(move, picker.index(), depth);
            // The first move is likely to settle the node, so all threads go that way.
            const bool is_claimed = !tried.empty() && depth - 1 - plies_off >= least_claimed_depth;
            const Claim claim(is_claimed ? root_.claims : nullptr, next.key);
            if (claim.is_contested() && picker.put_off(move)) {
                continue;
            }
            // Once the first of many moves has failed to cut off, all are likely to be searched.
            if (!HasFewMoves<Evaluator> && tried.size() == 1) {
                prefetch(children, depth - 1);
            }
            ordering_.follow(move.code(), ply);
            const Score score =
                search_move<Type>(next, window, depth, plies_off, tried.empty(), ply, &replies);
            tried.push_back(Move(move.code()));
            if (is_halted_) {
                break;
            }
            best.score = std::max(best.score, score);
            if (score <= window.alpha) {
                continue;
            }
            best.move = move.code();
            if (Type == NodeType::non_pv || score >= window.beta) {
                if (children.urgency_of(Move(move.code())) == 0) {
                    ordering_.learn(children.parent(), tried, depth, ply);
                }
                break;
            }
            window.alpha = score;
            *line = prefixed(move.code(), replies);
        }
        return best;
    }

    /// Fetches what the children will look up, with this depth left.
    void prefetch(const Children& children, Depth depth) const {
        const bool uses_table = depth >= Evaluator::least_table_depth && root_.table.is_on();
        if constexpr (HasFewMoves<Evaluator>) {
            if (uses_table) {
                // Near the quiet limit these are the wrong buckets, which costs only time.
                root_.table.prefetch(children.keys(), key_offset(0));
            }
            if constexpr (is_selective) {
#pragma GCC unroll 8
                for (const std::uint64_t key : children.keys()) {
                    evaluations_.prefetch(key);
                }
            }
        } else if (uses_table) {
            for (const Move move : children.parent().moves()) {
                const Node next = children.after(move);
                root_.table.prefetch(table_key(next, depth));
                if constexpr (is_selective) {
                    evaluations_.prefetch(next.key);
                }
            }
        }
    }

    /// Late quiet moves are seldom best, so they are first searched less deeply.
    template <NodeType Type>
    int reduction(RankedMove move, std::size_t index, Depth depth) const {
        if (!is_selective || depth < 3 || move.rank() >= RankedMove::killer) {
            return 0;
        }
        const int plies =
            static_cast<int>(std::bit_width(static_cast<unsigned>(depth.value)) * std::bit_width(index)) *
            root_.pruning.reduction / Pruning::reduction_unit;
        return std::clamp(plies - (Type == NodeType::pv ? 1 : 0), 0, depth.value - 2);
    }

    /// Within reach of the quiet limit, the count of quiet plies is part of the position.
    std::uint64_t table_key(const Node& node, Depth depth) const {
        const int quiet_plies = node.position.quiet_plies();
        const bool counts = depth + quiet_plies >= quiet_limit_of(node.position);
        return node.table_key() + key_offset(counts ? quiet_plies + 1 : 0);
    }

    /// Exact searches keep apart from selective ones.
    std::uint64_t key_offset(int counted_plies) const {
        return (2 * counted_plies + (is_selective ? 0 : 1)) * golden_ratio + root_.contempt.salt();
    }

    bool applies(Entry entry, const Position& position, Depth depth, Ply ply) const {
        if (!is_selective && root_.is_proof && position.quiet_plies() > 0) {
            return false;
        }
        const Score score{entry.score};
        return (is_selective ? depth <= entry.depth : depth == entry.depth) &&
               (!is_timed(score) || is_still_forced(score, position, ply));
    }

    /// Whether a stored win holds in this game (the graph history problem). Its shortest line repeats none of
    /// its own positions, so only the quiet limit, or a position from before the search, can end it early.
    bool is_still_forced(Score win, const Position& position, Ply ply) const {
        const int plies = is_mate(win) ? plies_to_mate(win) : (table_win - magnitude(win).value).value;
        const bool can_reach_the_past = position.quiet_plies() >= ply.value;
        return position.quiet_plies() + plies <= quiet_limit_of(position) &&
               !(can_reach_the_past && path_.is_near_repetition());
    }

    static Bound bound_of(Score score, Window window) {
        if (score >= window.beta) {
            return Bound::lower;
        }
        return score > window.alpha ? Bound::exact : Bound::upper;
    }

    Root<Evaluator> root_;
    Margins margins_;
    Pacer& pacer_;
    bool may_halt_ = false;
    bool is_halted_ = false;
    Ply deepest_;
    /// No line is extended beyond this.
    Ply furthest_;
    std::uint64_t mates_by_cycle_ = 0;
    Path path_;
    MoveOrdering ordering_;
    /// The short evaluation is quicker than a cache.
    EvaluationCache<is_selective ? 1 << 14 : 1> evaluations_;
};

}  // namespace parlour::search
