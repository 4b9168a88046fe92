#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/seat.hpp"

namespace parlour {

/// How a game ends for one side.
enum class Verdict : std::int8_t { loss = -1, draw = 0, win = 1 };

/// How a game ended.
struct Outcome {
    /// Each seat's place, from 1. Seats that tie, and partners, share one.
    std::vector<int> places;
    /// The first seat of the side that won; none in a draw.
    std::optional<Seat> winner;
    /// The rules' word for the ending, such as `blocked` or `resign`.
    std::string reason;

    static Outcome of_two_seats(Seat seat, Verdict verdict, std::string_view reason);
    /// The first `sides` of the seats are on different sides.
    static Outcome of_places(std::vector<int> places, std::size_t sides, std::string_view reason);

    /// `p1win` to `p4win`, or `draw`.
    std::string result() const;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

}  // namespace parlour
