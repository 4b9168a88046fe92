#pragma once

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
    /// The seat that went out, or the first seat of the side with the fewest pips. None in a tie.
    std::optional<Seat> winner;
    /// The pips that were counted, before any rounding.
    int pips = 0;
    /// Partners each have their team's points.
    Scores points;

    friend constexpr bool operator==(const Award&, const Award&) = default;
};

constexpr int nearest_five(int pips) {
    return (pips + 2) / 5 * 5;
}

constexpr int pips_of_side(const Settings& settings, const PerSeat<Tiles>& hands, Seat seat) {
    return pips_in(hands[seat] | hands[settings.partner_of(seat)]);
}

constexpr Award award_to(Seat winner, const Settings& settings, const PerSeat<Tiles>& hands) {
    const int own = pips_of_side(settings, hands, winner);
    const int others = pips_in(hands[Seat::p1] | hands[Seat::p2] | hands[Seat::p3] | hands[Seat::p4]) - own;
    Award award{.winner = winner, .pips = settings.is_all_fives() || settings.teams ? others : others - own};
    settings.add_points(award.points, winner, settings.is_all_fives() ? nearest_five(others) : award.pips);
    return award;
}

constexpr Award award_when_blocked(const Settings& settings, const PerSeat<Tiles>& hands) {
    Seat lightest = Seat::p1;
    std::optional<Seat> tied;
    int fewest = pips_of_side(settings, hands, lightest);
    int most = fewest;
    for (int side = 1; side < settings.sides(); ++side) {
        const int pips = pips_of_side(settings, hands, seat_at(side));
        most = std::max(most, pips);
        if (pips == fewest) {
            tied = seat_at(side);
        } else if (pips < fewest) {
            lightest = seat_at(side);
            fewest = pips;
            tied.reset();
        }
    }
    if (!tied) {
        return award_to(lightest, settings, hands);
    }
    Award shared;
    if (settings.is_all_fives() && settings.seats == 3 && most > fewest) {
        shared.pips = most;
        shared.points[lightest] = (nearest_five(most) + 1) / 2;
        shared.points[*tied] = nearest_five(most) / 2;
    }
    return shared;
}

}  // namespace parlour::dominoes
