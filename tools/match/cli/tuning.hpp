#pragma once

#include "cli/flags.hpp"
#include "tools/match/tune/tuner.hpp"

namespace parlour::match {

/// Reads `-param`, `-rounds` and `-batch`, for this engine.
TuningPlan read_tuning(Flags& flags, const Entrant& entrant);

}  // namespace parlour::match
