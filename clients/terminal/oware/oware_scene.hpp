#pragma once

#include <string>

#include "clients/terminal/kit/picture.hpp"
#include "clients/terminal/view/scene.hpp"
#include "games/oware/game.hpp"
#include "games/oware/houses.hpp"

// What the Oware view and its picker both read from a game, and show.
namespace parlour::terminal {

const oware::Game& as_oware(const Referee& game);

TextLine oware_status(const std::string& heading, const oware::Position& position);
/// With the last move's marks.
Picture live_board(const Scene& scene, const std::string& heading);
/// Says why, when the rules leave out a house that has seeds.
Picture feeding_notice(const Scene& scene);

}  // namespace parlour::terminal
