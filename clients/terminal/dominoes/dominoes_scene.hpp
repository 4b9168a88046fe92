#pragma once

#include <cstddef>

#include "clients/terminal/dominoes/dominoes_screen.hpp"
#include "clients/terminal/view/scene.hpp"
#include "games/dominoes/game.hpp"

// What the Dominoes view and its picker both read from a game.
namespace parlour::terminal {

const dominoes::Game& as_dominoes(const Referee& game);
/// From 0.
std::size_t hand_in_play(const Referee& game);
dominoes::View movers_view(const Referee& game);

/// Every picture passes through here, and leaves the game behind.
SeatScene seat_scene(const Scene& scene, std::size_t hand);
/// Of the hand in play.
SeatScene seat_scene(const Scene& scene);

}  // namespace parlour::terminal
