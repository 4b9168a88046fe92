#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/merrills/board.hpp"

namespace parlour::merrills {

/// Each of a line's three points is empty, the mover's or the opponent's.
inline constexpr int line_states = 27;

namespace detail {
/// From the mover's three bits and the opponent's, to a number in base three.
inline constexpr auto line_state_of = [] {
    constexpr std::array<std::size_t, 8> ternary{0, 1, 3, 4, 9, 10, 12, 13};
    std::array<std::uint8_t, 64> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
        table[bits] = static_cast<std::uint8_t>(ternary[bits % 8] + 2 * ternary[bits / 8]);
    }
    return table;
}();
}  // namespace detail

/// A network's row for how each line is filled: the rings' twelve, the four spokes, and any diagonals.
template <int Lines>
void pick_lines(PointsPair men, std::uint16_t* rows) {
    int picked = 0;
    // A line's three points are the low bits of each half.
    const auto pick = [&](PointsPair line) {
        line &= spread<PointsPair>(7);
        rows[picked] = static_cast<std::uint16_t>(picked * line_states +
                                                  detail::line_state_of[(line | line >> 29) & 63]);
        ++picked;
    };
    for (int ring = 0; ring < point_count; ring += 8) {
        pick(clockwise(men) >> ring);
        pick(men >> (ring + 1));
        pick(men >> (ring + 3));
        pick(men >> (ring + 5));
    }
    constexpr int ring_lines = 12;
    for (int first = 0; first < (Lines - ring_lines) / 4; ++first) {
        for (int outer = first; outer < 8; outer += 2) {
            const PointsPair spoke = men >> outer & spread<PointsPair>(0x010101);
            pick(spoke | spoke >> 7 | spoke >> 14);
        }
    }
}

}  // namespace parlour::merrills
