#pragma once

#include <array>

#include "clients/terminal/dominoes/tile_art.hpp"
#include "games/dominoes/view.hpp"

namespace parlour::terminal {

/// By tile.
using TileMarks = std::array<TileMark, dominoes::tile_count>;

/// The tiles played, no wider than `width` if that has room for one. Each open end bears its arm's letter.
Picture draw_table(const dominoes::View& view, const TileMarks& marks, bool is_compact, const Look& look,
                   int width);

/// The table in the middle of a cloth. In a transcript it is left bare.
Picture on_cloth(const Picture& table, const Look& look, int rows);

}  // namespace parlour::terminal
