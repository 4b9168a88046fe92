#pragma once

#include <filesystem>
#include <string>

#include "tools/match/plan/plan.hpp"

namespace parlour::match {

/// The endgame tables that a folder has for the plan's game and variant: `none`, or such as
/// `8 tables, abapa-0 to abapa-7, with digest 0123456789abcdef`. Equal sets give equal text.
std::string describe_tables(const std::filesystem::path& folder, const Plan& plan);

/// Fails if an entrant's tables are no longer those that the run began with, as when the solver has added
/// one.
Result<void> check_tables_unchanged(const Plan& plan);

}  // namespace parlour::match
