#pragma once

#include "clients/terminal/kit/picture.hpp"
#include "clients/terminal/view/scene.hpp"
#include "games/oware/houses.hpp"

namespace parlour::terminal {

/// Nine rows, with the viewer's houses at the bottom and store on the right, and the marks of the move that
/// made the position. A house's click target is `ListPicker::first_piece` and its number.
Picture draw_oware_board(const oware::Position& position, const Effects& move, const Scene& scene);

/// The counts alone, to stand beside a preview.
Picture sketch_oware_board(const oware::Position& position, const Scene& scene);

}  // namespace parlour::terminal
