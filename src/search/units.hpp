#pragma once

#include <compare>
#include <cstdint>

#include "base/fixed_list.hpp"

namespace parlour::search {

/// An integer that mixes with plain numbers, but not with another kind of quantity.
template <typename Kind>
struct Quantity {
    int value = 0;

    constexpr Quantity operator-() const { return {-value}; }
    constexpr Quantity operator+(int amount) const { return {value + amount}; }
    constexpr Quantity operator-(int amount) const { return {value - amount}; }

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr bool operator==(Quantity, Quantity) = default;
    constexpr auto operator<=>(int number) const { return value <=> number; }
    constexpr bool operator==(int number) const { return value == number; }
};

/// The plies still to be searched. At zero and below, only captures are.
using Depth = Quantity<struct DepthKind>;
/// The plies from the root.
using Ply = Quantity<struct PlyKind>;
/// The mover's: 100 is a man or a seed.
using Score = Quantity<struct ScoreKind>;

inline constexpr Depth max_depth{200};
inline constexpr Ply max_ply{max_depth.value + 16};

/// No evaluation goes beyond this, which leaves room for a level's noise.
inline constexpr Score max_evaluation{15'000};
/// A cycle that would win if it were played on to its end, which it has not been.
inline constexpr Score winning_cycle{20'000};
/// A game that the endgame tables say is won. Each ply until they say so takes one off; or, where they know
/// the root, each ply until the next capture.
inline constexpr Score table_win{21'000};
/// A game won at the root. Each ply until then takes one off.
inline constexpr Score mate{30'000};
inline constexpr Score infinity = mate + 1;

constexpr Score magnitude(Score score) {
    return score < 0 ? -score : score;
}

constexpr bool is_decisive(Score score) {
    return magnitude(score) >= winning_cycle;
}

constexpr bool is_mate(Score score) {
    return magnitude(score) > table_win;
}

/// Whether it counts plies from the root.
constexpr bool is_timed(Score score) {
    return magnitude(score) > winning_cycle;
}

constexpr int plies_to_mate(Score score) {
    return mate.value - magnitude(score).value;
}

/// The open interval of scores that would change the result.
struct Window {
    Score alpha = -infinity;
    Score beta = infinity;

    /// As the other side sees it.
    constexpr Window operator-() const { return {-beta, -alpha}; }
    /// Asks only whether alpha is beaten.
    constexpr Window null_window() const { return {alpha, alpha + 1}; }
};

/// Any game's move in sixteen bits; 0 is none.
using MoveCode = std::uint16_t;
using Line = FixedList<MoveCode, max_depth.value>;

inline Line prefixed(MoveCode move, const Line& replies) {
    Line line;
    line.push_back(move);
    for (const MoveCode reply : replies) {
        line.push_back(reply);
    }
    return line;
}

}  // namespace parlour::search
