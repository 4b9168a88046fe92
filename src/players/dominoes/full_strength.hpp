#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "players/dominoes/assessment.hpp"
#include "players/dominoes/deals.hpp"
#include "players/dominoes/network_policy.hpp"
#include "players/dominoes/sampling.hpp"
#include "players/learnt_file.hpp"
#include "players/player.hpp"

namespace parlour::dominoes {

/// `PlayerType::network_kind`. One network serves all the rules.
players::LearntKind network_kind(const RuleSet& rules);

/// Fails if the built-in network does not fit this program.
Result<void> check_network();
/// Once it has been checked.
const Network& built_in_network();

/// Rates each play by its chance of winning the game, within the task's limits.
Assessments assess_fully(const View& view, const Deals& deals, const std::vector<Play>& plays,
                         const players::Task& task, const Sampling& sampling, std::uint64_t seed,
                         const std::function<void(const Assessments&)>& report);

}  // namespace parlour::dominoes
