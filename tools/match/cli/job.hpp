#pragma once

#include <string>

#include "cli/flags.hpp"
#include "tools/match/plan/plan.hpp"
#include "tools/match/play/runner.hpp"
#include "tools/match/report/outputs.hpp"

namespace parlour::match {

/// A match or a calibration, as the command line asked for it.
struct Job {
    Plan plan;
    Extent extent;
    Pace pace;
    Outputs outputs;
    /// A path, or empty.
    std::string journal;
    LogOptions log;
};

/// Reads what a match and a calibration share: the rules, the seed, the pace and the outputs. The job's
/// entrants and openings must be set already.
void read_job(Flags& flags, Job& job);

}  // namespace parlour::match
