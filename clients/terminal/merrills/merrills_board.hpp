#pragma once

#include <array>
#include <cstdint>

#include "clients/terminal/kit/picture.hpp"
#include "clients/terminal/view/scene.hpp"
#include "games/merrills/game.hpp"

namespace parlour::terminal {

enum class PointMark : std::uint8_t {
    none,
    option,
    arrived,
    left,
    taken,
    takeable,
    chosen,
    cursor,
    cursor_takes
};

/// The men as they are to be drawn, which during a move is no position of the game.
struct MerrillsBoard {
    merrills::Settings settings;
    std::array<merrills::Force, 2> sides;
    std::array<PointMark, merrills::point_count> marks{};

    /// With the marks of the last move.
    static MerrillsBoard of(const merrills::Game& game);

    void mark(merrills::Point point, PointMark kind);
    /// A move that closes a mill may be without its captures.
    void make(merrills::VariantMove move, Seat side);
};

/// The board with each side's men and mills beside it. A point's click target is its index.
Picture draw_merrills_board(const MerrillsBoard& board, const Scene& scene, int rows);

/// The board, the story, what is to be done now, and any warning or offer.
Picture draw_merrills(const MerrillsBoard& board, const Scene& scene, const Picture& story,
                      const TextLine& task, int rows);

}  // namespace parlour::terminal
