#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "games/merrills/board.hpp"
#include "games/merrills/symmetry.hpp"

namespace parlour::merrills {

/// Each of a line's three points is empty, the mover's or the opponent's.
inline constexpr int line_states = 27;

namespace detail {

/// The lines are the rings' twelve, the four spokes, and the four diagonals.
constexpr int point_on(int line, int place) {
    constexpr int ring_lines = 12;
    const int ray = line - ring_lines;
    return line < ring_lines ? line / 4 * 8 + (2 * (line % 4) + 7 + place) % 8
                             : 8 * place + 2 * (ray % 4) + ray / 4;
}

/// By symmetry, place and line: the point that the symmetry brings there.
template <int Lines>
inline constexpr auto sources = [] {
    std::array<std::array<std::array<std::uint32_t, Lines>, 3>, symmetry_count> table{};
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        std::array<std::uint32_t, point_count> source_of{};
        for (std::uint32_t point = 0; point < point_count; ++point) {
            source_of[std::countr_zero(image_of(Points{1} << point, symmetry))] = point;
        }
        for (int place = 0; place < 3; ++place) {
            for (int line = 0; line < Lines; ++line) {
                table[symmetry][place][line] = source_of[point_on(line, place)];
            }
        }
    }
    return table;
}();

}  // namespace detail

/// A network's row for how each line is filled, once the board has been turned by a symmetry. The compiler
/// makes vector code of it.
template <int Lines>
void pick_lines(PointsPair men, int symmetry, int first_row, std::uint16_t* rows) {
    const auto& [first, second, third] = detail::sources<Lines>[symmetry];
    const auto state_of = [own = static_cast<Points>(men), other = static_cast<Points>(men >> 32) << 1](
                              std::uint32_t point) { return (own >> point & 1) | (other >> point & 2); };
    std::array<std::uint16_t, Lines> picked;
    for (std::uint32_t line = 0; line < Lines; ++line) {
        picked[line] = static_cast<std::uint16_t>(first_row + line * line_states + state_of(first[line]) +
                                                  3 * state_of(second[line]) + 9 * state_of(third[line]));
    }
    std::ranges::copy(picked, rows);
}

}  // namespace parlour::merrills
