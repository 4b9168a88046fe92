#pragma once

#include <cstddef>
#include <cstdint>

namespace parlour {

/// A place at the table, in turn order. White and South are `p1`.
enum class Seat : std::uint8_t { p1, p2, p3, p4 };

inline constexpr std::size_t max_seats = 4;

/// From 0, for arrays.
constexpr std::size_t index_of(Seat seat) {
    return static_cast<std::size_t>(seat);
}

/// From 1, for people and the protocol.
constexpr int number_of(Seat seat) {
    return static_cast<int>(seat) + 1;
}

constexpr Seat seat_at(std::size_t index) {
    return static_cast<Seat>(index);
}

/// The other side of a two-seat game.
constexpr Seat opponent_of(Seat seat) {
    return seat == Seat::p1 ? Seat::p2 : Seat::p1;
}

}  // namespace parlour
