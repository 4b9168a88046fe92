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

/// Turns a board game's score into chances, by a logistic curve for a win and its mirror image for a loss.
struct ChanceCurve {
    /// The score at which half of the games are won.
    int margin;
    /// The score that doubles the odds.
    int doubling;

    Chances at(int score) const;
};

/// A score means more as a game goes on, so its beginning, middle and end have a curve each.
inline constexpr std::size_t stage_count = 3;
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
