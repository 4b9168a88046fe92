#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/merrills/board.hpp"
#include "games/merrills/move.hpp"

// The board has 32 edges, so a word has a bit for each way along each, and one loop lists a side's steps.
namespace parlour::merrills {

using Steps = std::uint64_t;

/// From the points at which steps arrive, by their direction.
constexpr Steps steps_onto(Points going_clockwise, Points going_anticlockwise, Points going_in,
                           Points going_out) {
    const Steps along_spokes = (going_in & 0x555500) >> 7 | (going_out & 0x005555);
    return going_clockwise | Steps{going_anticlockwise} << point_count | along_spokes << (2 * point_count);
}

constexpr Steps steps_between(Points origins, Points targets) {
    return steps_onto(clockwise(origins) & targets, anticlockwise(origins) & targets,
                      inwards(origins) & targets, outwards(origins) & targets);
}

/// The steps that would complete a line of these men: the line that the step does not run along.
constexpr Steps closing_steps(Points men) {
    const auto [first, second] = flanked_by(men);
    return steps_onto(second, (first & corners) | (second & midpoints), first, first);
}

inline constexpr auto step_moves = [] {
    std::array<Move, 64> moves{};
    for (const Point from : reading_order) {
        for (const Point to : reading_order) {
            if (const Steps step = steps_between(only(from), only(to)); step != 0) {
                moves[std::countr_zero(step)] = {from, to};
            }
        }
    }
    return moves;
}();

}  // namespace parlour::merrills
