#pragma once

#include <cstdint>
#include <optional>

#include "games/dominoes/table.hpp"
#include "games/seat.hpp"

namespace parlour::dominoes {

/// A play, a draw or a pass.
struct Event {
    enum class Kind : std::uint8_t { play, draw, pass };

    Kind kind = Kind::pass;
    Seat seat = Seat::p1;
    /// The tile played or drawn. A view has none for another seat's draw.
    std::optional<Tile> tile;
    Arm arm = Arm::left;
    /// What a play scored at once.
    int points = 0;

    /// Of an event that is a play.
    Play play() const { return {*tile, arm}; }

    friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace parlour::dominoes
