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

/// The likeliest curve that never falls (isotonic regression). Wherever it has data, as many games are won as
/// it says.
players::ChanceCurve fit_curve(const WinCounts& counts);

}  // namespace parlour::train
