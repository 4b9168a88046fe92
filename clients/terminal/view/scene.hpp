#pragma once

#include "clients/core/seat_state.hpp"
#include "clients/terminal/kit/text_style.hpp"

namespace parlour::terminal {

/// All that a view draws from.
struct Scene {
    const Referee& game;
    /// The last round, oldest first.
    std::span<const core::Ply> recent;
    const core::SeatState& state;
    const core::Seats& seats;
    /// Whose side of the table it is seen from.
    Seat viewer;
    Look look;
    /// Others are looking too, so the viewer's own hand is not drawn.
    bool is_covered = false;

    int width() const { return look.window.width; }
};

}  // namespace parlour::terminal
