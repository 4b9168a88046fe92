#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "players/dominoes/assessment.hpp"
#include "players/dominoes/deals.hpp"
#include "players/player.hpp"

namespace parlour::dominoes {

/// Rates each play by its chance of winning the game, within the task's limits.
Assessments assess_fully(const View& view, const Deals& deals, const std::vector<Play>& plays,
                         const players::Task& task, std::uint64_t seed,
                         const std::function<void(const Assessments&)>& report);

}  // namespace parlour::dominoes
