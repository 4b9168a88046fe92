#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/match/cli/arguments.hpp"
#include "tools/match/cli/job.hpp"

// The groups of flags that several commands take.
namespace parlour::match {

using Flags = std::vector<Flag>;

Flags rule_flags();
Flags output_flags();
/// The rules and the outputs, with `-each`, `-srand`, `-concurrency`, `-ratinginterval`, `-journal` and
/// `-log`.
Flags job_flags();
Flags operator+(Flags flags, const Flags& more);

/// Sets the plan's game and rules, and checks that its entrants can play them.
void read_rules(Arguments& arguments, Plan& plan);
/// It objects if one of them is also an input, or another output.
Outputs read_outputs(Arguments& arguments, const std::vector<std::string>& inputs,
                     std::vector<std::string> other_outputs = {});
/// Reads `job_flags` into a job whose entrants and openings are set.
void read_job(Arguments& arguments, Job& job);
std::optional<Sprt> read_sprt(Arguments& arguments);
/// `-elo`.
std::vector<int> read_wanted_ratings(Arguments& arguments);

}  // namespace parlour::match
