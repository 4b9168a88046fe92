#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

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

/// How points come under some rules, as the policy plays them.
struct Pace {
    /// The mean square of a hand's swing over its points.
    int stride;
    /// Added to every need. Needing five points is not much nearer than needing ten, if a score seldom comes
    /// smaller, and an exact finish adds a wait for the right score.
    int least_need;
    /// The points that it is worth to lead the next hand.
    int lead = 0;
    /// No need is nearer than this.
    int nearest = 0;
};

/// Whether a pace can be fitted in whole points. Small awards, exact finishes and resets do not suit that.
constexpr bool can_fit_pace(const Settings& settings) {
    return pips_per_point(settings) == 1 && !settings.is_exact && !settings.has_reset;
}

/// The pace that was fitted to these rules, or else the usual one.
Pace pace_of(const Settings& settings);

constexpr Pace usual_pace(const Settings& settings) {
    if (settings.counting == Counting::fives) {
        return {22, settings.is_exact ? 20 : 10};
    }
    if (settings.award == AwardKind::one) {
        return settings.has_count() ? Pace{3, settings.is_exact ? 6 : 2} : Pace{1, 0};
    }
    if (settings.has_count()) {
        return {14, 10};
    }
    const bool has_heavy_hands = settings.has_draws() || settings.boneyard_size() == 0;
    const int stride = has_heavy_hands ? 32 : 20;
    // One small award is about as rare as another, so an exact finish takes many hands from anywhere near.
    return settings.is_exact ? Pace{stride, 200, 0, stride} : Pace{stride, 10};
}

/// Under `reset` a score counts only if its side wins every hand until the target, and each is a toss-up.
inline std::array<int, max_seats> chances_with_reset(const Scores& scores, const Settings& settings) {
    constexpr int half = search::whole_game / 2;
    const auto edge = [&settings, stride = usual_pace(settings).stride](int score) {
        return score == 0 ? 0 : halved(half, 256 * (settings.target - score) / stride);
    };
    const int first = half + edge(scores[Seat::p1]) - edge(scores[Seat::p2]);
    return {first, search::whole_game - first};
}

/// Each side's chance of winning the game from these scores, in parts of `search::whole_game`.
///
/// The rest of the game is a race run in random strides. The luck in a race grows as the square root of its
/// length, so a side's odds halve for every so much in the square root of the points that it still needs.
inline std::array<int, max_seats> winning_chances(const Scores& scores, const Settings& settings,
                                                  const Pace& pace, std::optional<Seat> leader = {}) {
    // 2 (256 * 1.7 / ln 2)^2, from the logistic curve that is nearest to the normal one.
    constexpr std::int64_t scale = 788'000;

    const int best = std::ranges::max(scores);
    if (settings.has_reset && best < settings.target) {
        return chances_with_reset(scores, settings);
    }
    const std::int64_t per_point = scale / pace.stride;
    std::array<int, max_seats> distances{};
    for (int side = 0; side < settings.sides(); ++side) {
        const Seat seat = seat_at(side);
        const int need = std::max(settings.target - scores[seat], pace.nearest) + pace.least_need +
                         (leader && !settings.is_same_side(seat, *leader) ? pace.lead : 0);
        distances[side] = static_cast<int>(square_root(per_point * need));
    }
    const int shortest = *std::min_element(distances.begin(), distances.begin() + settings.sides());
    std::array<int, max_seats> chances{};
    std::int64_t total = 0;
    for (int side = 0; side < settings.sides(); ++side) {
        if (best < settings.target) {
            chances[side] = halved(search::whole_game, distances[side] - shortest);
        } else if (scores[seat_at(side)] == best) {
            chances[side] = search::whole_game;
        }
        total += chances[side];
    }
    for (int side = 0; side < settings.sides(); ++side) {
        chances[side] = static_cast<int>(std::int64_t{chances[side]} * search::whole_game / total);
    }
    return chances;
}

}  // namespace parlour::dominoes
