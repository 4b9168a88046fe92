#pragma once

#include <concepts>

#include "games/merrills/position.hpp"

namespace parlour::merrills {

/// Four turns, with or without a mirror, with or without the inner and outer rings exchanged.
inline constexpr int symmetry_count = 16;

/// A set of points under one of the symmetries. Number 0 changes nothing.
template <std::unsigned_integral Set>
constexpr Set image_of(Set set, int symmetry) {
    // With no branch, since the search's symmetries cannot be predicted.
    const auto exchange_if = [&set, symmetry](int bit, Points lower, int distance) {
        const Set differing = (set ^ set >> distance) & spread<Set>(lower) & (Set{0} - (symmetry >> bit & 1));
        set ^= differing | differing << distance;
    };
    set ^= (set ^ clockwise(clockwise(set))) & (Set{0} - (symmetry & 1));
    exchange_if(1, 0x0F0F0F, 4);
    exchange_if(2, 0x020202, 6);
    exchange_if(2, 0x040404, 4);
    exchange_if(2, 0x080808, 2);
    exchange_if(3, 0x0000FF, 16);
    return set;
}

constexpr Position image_of(const Position& position, int symmetry) {
    const auto image = [&](Seat seat) {
        return Force{image_of(position.force(seat).men, symmetry), position.force(seat).in_hand};
    };
    return Position(position.variant(), image(Seat::p1), image(Seat::p2), position.turn(),
                    position.quiet_plies());
}

}  // namespace parlour::merrills
