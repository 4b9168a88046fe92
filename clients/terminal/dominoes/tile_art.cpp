#include "clients/terminal/dominoes/tile_art.hpp"

#include <array>
#include <string_view>

#include <fmt/core.h>

namespace parlour::terminal {
namespace {

struct Finish {
    /// Four corners, the two edges, and where the bar meets the top, bottom, left and right.
    std::u32string_view wide;
    std::u32string_view ascii;
    TextStyle frame;
};

constexpr std::u32string_view light_frame = U"┌┐└┘─│┬┴├┤";
constexpr std::u32string_view double_frame = U"╔╗╚╝═║╦╩╠╣";

/// By `TileMark`.
constexpr std::array<Finish, 5> finishes{{
    {light_frame, U"++++-|++++", {{244, basic::black}, {230, basic::white}}},
    {light_frame, U"++++-|++++", {{241, basic::black}, {248, basic::white}}},
    {double_frame, U"####=#####", {{130, basic::magenta}, {230, basic::white}}},
    {double_frame, U"####=#####", {{160, basic::red}, {223, basic::white}}},
    {U"┏┓┗┛━┃┳┻┣┫", U"++++=|++++", {{25, basic::blue}, {159, basic::cyan}}},
}};

constexpr Colour pip_ink{16, basic::black};

/// Each face of a lying tile, as three rows of three.
constexpr std::array<std::string_view, 7> pip_patterns{"         ", "    *    ", "*       *", "*   *   *",
                                                       "* *   * *", "* * * * *", "***   ***"};

void draw_pips(Picture& tile, int left, int top, int face, Pose pose, Cell pip) {
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            // Standing a tile up turns its pips a quarter turn with it.
            const int index = pose == Pose::lying ? 3 * row + column : 3 * (2 - column) + row;
            if (pip_patterns[face][index] == '*') {
                tile.at(left + column, top + row) = pip;
            }
        }
    }
}

Picture draw_frame(Pose pose, std::u32string_view glyphs, TextStyle style) {
    const int right = (pose == Pose::lying ? tile_length : tile_breadth) - 1;
    const int bottom = (pose == Pose::lying ? tile_breadth : tile_length) - 1;
    constexpr int half = tile_breadth - 1;
    Picture tile(right + 1, bottom + 1, {U' ', style});
    for (int row = 0; row <= bottom; ++row) {
        for (int column = 0; column <= right; ++column) {
            if (row % half == 0 || column % half == 0) {
                tile.at(column, row).glyph = glyphs[row % half == 0 ? 4 : 5];
            }
        }
    }
    tile.at(0, 0).glyph = glyphs[0];
    tile.at(right, 0).glyph = glyphs[1];
    tile.at(0, bottom).glyph = glyphs[2];
    tile.at(right, bottom).glyph = glyphs[3];
    if (pose == Pose::lying) {
        tile.at(half, 0).glyph = glyphs[6];
        tile.at(half, bottom).glyph = glyphs[7];
    } else {
        tile.at(0, half).glyph = glyphs[8];
        tile.at(right, half).glyph = glyphs[9];
    }
    return tile;
}

}  // namespace

Picture draw_tile(int first, int second, Pose pose, TileMark mark, const Look& look) {
    const Finish& finish = finishes[static_cast<std::size_t>(mark)];
    const TextStyle pips{pip_ink, finish.frame.ground};
    if (pose == Pose::compact) {
        const bool is_marked = mark != TileMark::settled && mark != TileMark::idle;
        return {TextLine(is_marked ? "{" : "[", finish.frame)
                    .add(std::to_string(first), pips)
                    .add("|", finish.frame)
                    .add(std::to_string(second), pips)
                    .add(is_marked ? "}" : "]", finish.frame)};
    }
    Picture tile = draw_frame(pose, look.choose(finish.wide, finish.ascii), finish.frame);
    const Cell pip{look.choose(U'●', U'*'), pips};
    draw_pips(tile, 1, 1, first, pose, pip);
    draw_pips(tile, pose == Pose::lying ? tile_breadth : 1, pose == Pose::lying ? 1 : tile_breadth, second,
              pose, pip);
    return tile;
}

}  // namespace parlour::terminal
