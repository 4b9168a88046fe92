#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "search/evaluation.hpp"
#include "search/node.hpp"
#include "search/units.hpp"

namespace parlour::search {

/// How many quiet plies end the game: a constant, or a function where the rules can change it.
template <typename P>
constexpr int quiet_limit_of(const P& position) {
    if constexpr (requires { position.quiet_limit(); }) {
        return position.quiet_limit();
    } else {
        return P::quiet_limit;
    }
}

/// A two-seat game with nothing hidden, in which the sides take turns.
template <typename P>
concept GamePosition = std::copyable<P> && requires(const P position, typename P::Move move) {
    { position.moves() } -> std::same_as<typename P::Moves>;
    { position.captures() } -> std::same_as<typename P::Moves>;
    // False only if there is no capture.
    { position.may_capture() } -> std::same_as<bool>;
    // Whether a move that was legal elsewhere is legal here.
    { position.allows(move) } -> std::same_as<bool>;
    { position.after(move) } -> std::same_as<P>;
    { position.key() } -> std::same_as<std::uint64_t>;
    // The plies since a move that cannot be undone, and how many of them end the game.
    { position.quiet_plies() } -> std::same_as<int>;
    { quiet_limit_of(position) } -> std::same_as<int>;
    // The mover's result as -1, 0 or 1: if the game is over, and if a cycle were to end it here.
    static_cast<int>(*position.verdict());
    static_cast<int>(position.cycle_verdict());
    { move.code() } -> std::same_as<MoveCode>;
    requires std::constructible_from<typename P::Move, MoveCode>;
};

/// A game with so few moves that its player makes all a position's children at once, legal or not, so that
/// the search has no loop to mispredict. Their codes count from 1, and sets and arrays have them in that
/// order.
template <typename J>
concept HasFewMoves = J::Position::Moves::capacity <= 8 &&
                      requires(const typename J::Position position, const typename J::Children children,
                               typename J::Position::Move move) {
                          { position.legal_set() } -> std::same_as<std::uint32_t>;
                          {
                              typename J::Children(position).parent()
                          } -> std::same_as<const typename J::Position&>;
                          { children.after(move) } -> std::same_as<Node<typename J::Position>>;
                          {
                              children.keys()
                          } -> std::same_as<std::span<const std::uint64_t, J::Position::Moves::capacity>>;
                          // The captures are the urgent moves.
                          { children.urgency_of(move) } -> std::same_as<int>;
                          { children.urgencies() } -> std::same_as<const std::array<std::uint32_t, 8>&>;
                      };

/// Any other game's player gives each move's urgency when it is asked. That is 0 for a quiet move. Others, up
/// to 1,000, are tried first and never reduced.
template <typename J>
concept HasManyMoves = requires(const typename J::Position position, typename J::Position::Move move) {
    { J::urgency_in(position)(move) } -> std::same_as<int>;
};

/// What a game's player tells the search.
template <typename J>
concept GameEvaluator =
    GamePosition<typename J::Position> &&
    (HasFewMoves<J> || HasManyMoves<J>)&&requires(const J evaluator, const typename J::Position position,
                                                  typename J::Position::Move move) {
        // A score, with or without a doubt.
        Evaluation{evaluator.evaluate(position)};
        // Below `history_slots`, and shared by moves that tend to be good together.
        { J::history_slot(position, move) } -> std::same_as<std::size_t>;
        { J::history_slots } -> std::convertible_to<std::size_t>;
        // 0, or above every move's code for a history of the replies to each.
        { J::continuations } -> std::convertible_to<std::size_t>;
        // For the selective search, and may always be false: whether a move ends the game in the mover's
        // favour; whether the mover has as few useful moves as a king in check; and whether the evaluation is
        // too blind to prune by.
        { J::wins_at_once(position) } -> std::same_as<bool>;
        { J::is_threatened(position) } -> std::same_as<bool>;
        { J::is_tactical(position) } -> std::same_as<bool>;
        // Nearer the horizon than this, searching again is cheaper than a cache miss.
        { J::least_table_depth } -> std::convertible_to<int>;
    };

/// For `Contempt`, an evaluator may also give the prospects of the mover or of its opponent: the percentage
/// of such positions that it would go on to win from a weaker player, if they were drawn.
template <typename J>
concept RatesProspects = requires(const J evaluator, const typename J::Position position, bool for_mover) {
    { evaluator.evaluate(position, for_mover) } -> std::same_as<std::pair<Evaluation, int>>;
};

/// An evaluator may have endgame tables, which give results that are certain, or estimates that are
/// better than its own.
template <typename J>
concept ProbesVerdicts = requires(const J evaluator, const typename J::Position position, Depth depth) {
    static_cast<int>(*evaluator.probe.verdict(position, depth));
};

template <typename J>
concept ProbesEstimates = requires(const J evaluator, const typename J::Position position) {
    { evaluator.probe.estimate(position) } -> std::same_as<std::optional<int>>;
};

}  // namespace parlour::search
