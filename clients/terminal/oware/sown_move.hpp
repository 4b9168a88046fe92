#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/oware/position.hpp"

namespace parlour::terminal {

inline constexpr int house_count = 2 * oware::houses_per_row;

/// Houses are counted from South's first, in the order of sowing.
std::string house_name(int house);

/// One mark a house, or a space.
using HouseMarks = std::array<char, house_count>;
inline constexpr HouseMarks no_house_marks{' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' '};

/// A move's own account of itself, from following its seeds round the board.
struct SownMove {
    Seat side;
    int seeds;
    int last;
    /// The houses that it captured, or would have but for the grand slam.
    std::vector<std::string> run;
    int gain = 0;
    bool is_forfeited = false;
    HouseMarks marks = no_house_marks;

    static SownMove of(const oware::Position& before, oware::Move move);

    bool laps() const { return seeds >= house_count; }
};

}  // namespace parlour::terminal
