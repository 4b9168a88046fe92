#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/dominoes/view.hpp"

namespace parlour::dominoes {

/// A tile as it lies. `first` is its left face in the main line, and its face nearer the spinner in an arm.
struct LaidTile {
    Tile tile;
    int first;
    int second;
};

/// Where every tile on the table lies, for drawing it.
struct Layout {
    /// The main line, from left to right.
    std::vector<LaidTile> line;
    /// From the spinner outwards.
    std::vector<LaidTile> up;
    std::vector<LaidTile> down;
    /// The places in `line` of the spinner, and of the first tile played.
    std::optional<std::size_t> spinner;
    std::size_t lead = 0;

    static Layout of(const View& view);
};

/// The table, the seats and the viewer's tiles in ASCII.
std::vector<std::string> draw_diagram(const View& view);

}  // namespace parlour::dominoes
