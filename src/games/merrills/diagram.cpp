#include "games/merrills/notation.hpp"

namespace parlour::merrills {
namespace {

/// A point's place among the diagram's characters.
Coordinates cell_of(const Board& board, Point point) {
    const auto [file, row] = board.coordinates_of(point);
    return {2 + 4 * file, 2 * row};
}

/// Draws only a line that runs to the right or downwards, since each is met from both ends.
void draw_line(std::vector<std::string>& rows, Coordinates from, Coordinates to) {
    for (int file = from.file + 1; from.row == to.row && file < to.file; ++file) {
        rows[from.row][file] = '-';
    }
    const char slant = to.file > from.file ? '\\' : '/';
    for (int row = from.row + 1; row < to.row; ++row) {
        rows[row][(from.file + to.file) / 2] = from.file == to.file ? '|' : slant;
    }
}

}  // namespace

std::vector<std::string> draw_diagram(const VariantPosition& position) {
    const Board& board = position.board();
    const auto size = static_cast<std::size_t>(board.size());
    std::vector<std::string> rows(2 * size, std::string(4 * size - 1, ' '));
    for (const Point point : board.reading_order()) {
        const Coordinates cell = cell_of(board, point);
        for (const Point other : EachBit<Point>(board.neighbours(only(point)))) {
            draw_line(rows, cell, cell_of(board, other));
        }
        rows[cell.row][cell.file] = letter_at(position, point);
        rows[cell.row].front() = board.name_of(point)[1];
        rows.back()[cell.file] = board.name_of(point)[0];
    }
    rows.push_back(fmt::format("{} to move; in hand: White {}, Black {}", side_name(position.turn()),
                               position.force(Seat::p1).in_hand, position.force(Seat::p2).in_hand));
    return rows;
}

}  // namespace parlour::merrills
