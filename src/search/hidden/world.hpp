#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/random.hpp"
#include "search/limits.hpp"

// What the searches for games with hidden information ask of a game.
namespace parlour::search {

inline constexpr std::size_t most_players = 4;
/// No world lasts more plies than this.
inline constexpr int longest_play = 32;
/// The chance of a move that is sure to be made.
inline constexpr int certain = 1 << 12;
/// What winning is worth.
inline constexpr int whole_game = 1 << 18;

template <typename Move>
struct Candidate {
    Move move;
    /// How likely a good player is to choose it.
    int chance;
};

/// An insertion sort: stable, so the same in every standard library, and it allocates nothing.
template <typename Options>
constexpr void sort_likeliest_first(Options& options) {
    for (std::size_t next = 1; next < options.size(); ++next) {
        for (std::size_t at = next; at > 0 && options[at].chance > options[at - 1].chance; --at) {
            std::swap(options[at], options[at - 1]);
        }
    }
}

/// For each side.
struct Payoff {
    /// What the side plays for. Between two sides, one's gain is the other's loss.
    std::array<int, most_players> worth{};
    /// What is shown to people.
    std::array<int, most_players> score{};
};

/// A game with all that is hidden filled in by a guess.
template <typename W>
concept World = std::copyable<W> && requires(W world, const W& seen, typename W::Move move) {
    { seen.is_over() } -> std::same_as<bool>;
    // Who is to move, and for which side.
    { seen.player() } -> std::same_as<std::size_t>;
    { seen.side() } -> std::same_as<std::size_t>;
    { seen.payoff() } -> std::same_as<Payoff>;
    world.play(move);

    // These depend only on what the player to move can see.
    { seen.information() } -> std::same_as<std::uint64_t>;
    { seen.has_choice() } -> std::same_as<bool>;
    { *seen.options().begin() } -> std::convertible_to<Candidate<typename W::Move>>;
    { seen.usual_move() } -> std::same_as<typename W::Move>;
};

/// A source of worlds that all look the same to the player to move. It adds its work to `nodes`.
template <typename G>
concept Determinizer = std::copyable<G> && requires(G determinizer, Random& random, Nodes& nodes) {
    { determinizer.next(random, nodes) } -> World;
    { determinizer.has_few_worlds() } -> std::same_as<bool>;
};

}  // namespace parlour::search
