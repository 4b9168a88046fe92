#pragma once

#include <array>
#include <span>
#include <string_view>

#include "games/outcome.hpp"

namespace parlour::players {

/// The mover's chances, in thousandths. A draw has the rest.
struct Chances {
    static constexpr int whole = 1000;

    int win = 0;
    int loss = 0;

    static constexpr Chances sure_of(Verdict verdict) {
        return {verdict == Verdict::win ? whole : 0, verdict == Verdict::loss ? whole : 0};
    }

    constexpr int draw() const { return whole - win - loss; }
};

/// Turns a board game's score into chances, by straight lines between fitted points for a win, and their
/// mirror image for a loss. A logistic curve would miss the many leads that hold but never win.
struct ChanceCurve {
    static constexpr std::array wins{0, 10, 40, 100, 200, 350, 500, 650, 800, 900, 960, 990, Chances::whole};

    /// The score at which each of `wins` is reached. They rise.
    std::array<int, wins.size()> scores;

    Chances at(int score) const;
};

/// A score means more as a game goes on, so its beginning, middle and end have a curve each. It means less
/// the longer that play has stalled, which has the other curves.
inline constexpr std::size_t lively_stages = 3;
inline constexpr std::size_t stage_count = lively_stages + 2;
using ChanceCurves = std::array<ChanceCurve, stage_count>;

/// What was fitted to one variant's games. House rules take those of their variant.
struct FittedChances {
    std::string_view game;
    std::string_view variant;
    /// For the network's scores, and for those of the levels' evaluation.
    ChanceCurves network;
    ChanceCurves classical;

    static const FittedChances& of(std::string_view game, std::string_view variant);
};

std::span<const FittedChances> fitted_chances();

}  // namespace parlour::players
