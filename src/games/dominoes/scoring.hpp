#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/dominoes/settings.hpp"

namespace parlour::dominoes {

/// Why a hand stopped. `target` is a play that won the game, after which no pips are counted.
enum class Ending : std::uint8_t { out, blocked, target };

constexpr std::string_view name_of(Ending ending) {
    constexpr std::array<std::string_view, 3> names{"out", "blocked", "target"};
    return names[static_cast<std::size_t>(ending)];
}

/// What the tiles left at the end of a hand are worth.
struct Award {
    /// The seat that went out, or the lightest of the side that won a blocked hand, if any did.
    std::optional<Seat> winner;
    /// The pips that were counted, before any rounding.
    int pips = 0;
    /// Partners each have their team's points.
    Scores points;
    /// For a capicua. It is part of the points.
    int bonus = 0;
    /// Points that were won but not scored, as they would have passed an exact target.
    Scores unscored;
    /// Whether both sides went back to 0, in place of any points.
    bool is_reset = false;

    friend constexpr bool operator==(const Award&, const Award&) = default;
};

constexpr int nearest_five(int pips) {
    return (pips + 2) / 5 * 5;
}

constexpr int pips_of_side(const Settings& settings, const PerSeat<Tiles>& hands, Seat seat) {
    return pips_in(hands[seat] | hands[settings.partner_of(seat)]);
}

constexpr Award award_to(Seat winner, const Settings& settings, const PerSeat<Tiles>& hands, int bonus = 0) {
    const int own = pips_of_side(settings, hands, winner);
    const int others = pips_in(hands[Seat::p1] | hands[Seat::p2] | hands[Seat::p3] | hands[Seat::p4]) - own;
    Award award{.winner = winner, .pips = others, .bonus = bonus};
    int points = 0;
    switch (settings.award) {
    case AwardKind::rounded:
        points = nearest_five(others);
        break;
    case AwardKind::others:
        points = others;
        break;
    case AwardKind::difference:
        points = award.pips = std::max(others - own, 0);
        break;
    case AwardKind::all:
        points = award.pips = others + own;
        break;
    case AwardKind::one:
        award.pips = 0;
        points = 1;
        break;
    }
    settings.add_points(award.points, winner, points + bonus);
    return award;
}

/// The seat of a side that holds the fewest pips, and then the lower.
constexpr Seat lightest_of_side(const Settings& settings, const PerSeat<Tiles>& hands, int side) {
    const Seat partner = settings.partner_of(seat_at(side));
    return settings.teams && pips_in(hands[partner]) < pips_in(hands[seat_at(side)]) ? partner
                                                                                     : seat_at(side);
}

constexpr Award award_when_blocked(const Settings& settings, const PerSeat<Tiles>& hands) {
    if (settings.blocked == BlockedWinner::nobody) {
        return {};
    }
    const auto weight_of = [&](int side) {
        return settings.blocked == BlockedWinner::side
                   ? pips_of_side(settings, hands, seat_at(side))
                   : pips_in(hands[lightest_of_side(settings, hands, side)]);
    };
    int lightest = 0;
    std::optional<Seat> tied;
    int fewest = weight_of(lightest);
    int most = fewest;
    for (int side = 1; side < settings.sides(); ++side) {
        const int pips = weight_of(side);
        most = std::max(most, pips);
        if (pips == fewest) {
            tied = seat_at(side);
        } else if (pips < fewest) {
            lightest = side;
            fewest = pips;
            tied.reset();
        }
    }
    if (!tied) {
        return award_to(lightest_of_side(settings, hands, lightest), settings, hands);
    }
    Award shared;
    if (settings.award == AwardKind::rounded && settings.seats == 3 && most > fewest) {
        shared.pips = most;
        shared.points[seat_at(lightest)] = (nearest_five(most) + 1) / 2;
        shared.points[*tied] = nearest_five(most) / 2;
    }
    return shared;
}

/// Cuts an award down to what `reset` and `exact` leave of it, at these scores.
constexpr void limit_award(Award& award, const Settings& settings, const Scores& scores) {
    if (settings.has_reset && award.winner && scores[settings.next(*award.winner)] > 0) {
        award = {.winner = award.winner, .is_reset = true};
    } else if (settings.is_exact) {
        for (const Seat seat : settings.each_seat()) {
            const int won = award.points[seat];
            award.points[seat] = settings.allowed(won, scores[seat]);
            award.unscored[seat] = won - award.points[seat];
        }
    }
}

}  // namespace parlour::dominoes
