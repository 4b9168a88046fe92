#pragma once

#include <string>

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
    /// Paths, or empty.
    std::string journal;
    std::string log;
    bool logs_dialogue = false;
};

}  // namespace parlour::match
