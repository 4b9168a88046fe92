#pragma once

#include <vector>

#include "players/dominoes/assessment.hpp"
#include "players/dominoes/deals.hpp"

namespace parlour::dominoes {

/// The assessed play, then its solution or the likeliest plays after it. The line stops before a draw or a
/// pass, so it can be added to the view's moves as it stands.
std::vector<Play> likely_line(const View& view, const Deals& deals, const Assessment& assessment);

}  // namespace parlour::dominoes
