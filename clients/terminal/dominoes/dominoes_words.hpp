#pragma once

#include "clients/core/state/seats.hpp"
#include "clients/terminal/kit/picture.hpp"
#include "games/dominoes/view.hpp"

// Dominoes in words. These are given one seat's view, and so cannot tell what that seat does not know.
namespace parlour::terminal {

/// Each seat's score and number of tiles, and the boneyard.
Picture score_board(const dominoes::View& view, const core::Seats& seats, int width);

/// The open ends and their count.
TextLine open_ends(const dominoes::View& view);

}  // namespace parlour::terminal
