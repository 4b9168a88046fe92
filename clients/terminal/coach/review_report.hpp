#pragma once

#include <span>

#include "clients/core/coach/review.hpp"
#include "clients/terminal/kit/picture.hpp"

// A review as text.
namespace parlour::terminal {

struct ReviewReport {
    const records::Record& record;
    std::span<const core::MoveReview> moves;
    const core::Seats& seats;
    /// The seat whose chances the graph shows.
    Seat followed;

    /// A line for each move.
    Picture every_move() const;
    Picture worst(std::size_t most) const;
    /// Each seat's accuracy and errors, and any luck.
    Picture accuracy() const;
    /// With a heading. Empty if there is no move.
    Picture graph(int rows, const Look& look) const;
};

}  // namespace parlour::terminal
