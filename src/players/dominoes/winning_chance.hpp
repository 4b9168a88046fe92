#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "base/fixed_point.hpp"
#include "games/dominoes/settings.hpp"
#include "search/hidden/world.hpp"

namespace parlour::dominoes {

/// The points by which a seat is ahead of the best of the other sides.
constexpr int lead_of(Seat seat, const Scores& scores, const Settings& settings) {
    int best_other = 0;
    for (const Seat other : settings.each_seat()) {
        best_other = std::max(best_other, settings.is_same_side(seat, other) ? 0 : scores[other]);
    }
    return scores[seat] - best_other;
}

/// Each side's chance of winning the game from these scores, in parts of `search::whole_game`.
///
/// The rest of the game is a race run in random strides. The luck in a race grows as the square root of its
/// length, so a side's odds halve for every so much in the square root of the points that it still needs.
inline std::array<int, max_seats> winning_chances(const Scores& scores, const Settings& settings) {
    // The mean square of a hand's swing over its points.
    const int stride_without_count = settings.has_draws() ? 32 : 20;
    const int stride = settings.has_count() ? 22 : stride_without_count;
    // Needing five points is not much nearer than needing ten, as a score seldom comes smaller.
    constexpr int least_need = 10;
    // 2 (256 * 1.7 / ln 2)^2, from the logistic curve that is nearest to the normal one.
    constexpr std::int64_t scale = 788'000;

    const int best = std::ranges::max(scores);
    const std::int64_t per_point = scale / stride;
    const auto distance = [&](int score) {
        return square_root(per_point * (settings.target - score + least_need));
    };
    std::array<int, max_seats> chances{};
    std::int64_t total = 0;
    for (int side = 0; side < settings.sides(); ++side) {
        const int score = scores[seat_at(side)];
        if (score == best) {
            chances[side] = search::whole_game;
        } else if (best < settings.target) {
            chances[side] = halved(search::whole_game, static_cast<int>(distance(score) - distance(best)));
        }
        total += chances[side];
    }
    for (int side = 0; side < settings.sides(); ++side) {
        chances[side] = static_cast<int>(std::int64_t{chances[side]} * search::whole_game / total);
    }
    return chances;
}

}  // namespace parlour::dominoes
