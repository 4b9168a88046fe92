#pragma once

#include <optional>

#include "cli/flags.hpp"
#include "tools/match/plan/plan.hpp"

namespace parlour::match {

OpeningOptions read_opening_options(Flags& flags);
Adjudication read_adjudication(Flags& flags, const Rules& rules);
std::optional<Sprt> read_sprt(Flags& flags);

/// Sets who meets whom and from which seats, and returns how much of that is played. The plan's entrants
/// and rules must be set already.
Extent read_schedule(Flags& flags, Plan& plan);

}  // namespace parlour::match
