#pragma once

#include <string>

#include "tools/match/plan/plan.hpp"

namespace parlour::match {

/// The endgame tables that an entrant's folder has for the plan's game and variant: `none`, or such as
/// `8 tables, abapa-0 to abapa-7, with digest 0123456789abcdef`. Equal sets give equal text.
std::string describe_tables(const Entrant& entrant, const Plan& plan);

}  // namespace parlour::match
