#pragma once

#include <string>
#include <vector>

#include "tools/match/tune/tuner.hpp"

namespace parlour::match {

struct TuningSummary {
    const Plan& plan;
    const TuningPlan& tuning;
    const std::vector<TuningPoint>& history;
};

/// The values, and the keys that give them to an engine.
std::string text_report(const TuningSummary& summary);
/// The same, and a chart of each value's course.
std::string html_report(const TuningSummary& summary);

}  // namespace parlour::match
