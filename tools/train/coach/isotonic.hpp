#pragma once

#include <map>

#include "players/chances.hpp"

namespace parlour::train {

struct WinCount {
    double positions = 0;
    double wins = 0;
};

/// By the mover's score.
using WinCounts = std::map<int, WinCount>;

/// Straight lines through points of the likeliest curve that never falls (isotonic regression).
players::ChanceCurve fit_curve(const WinCounts& counts);

}  // namespace parlour::train
