#pragma once

#include <functional>
#include <string>

#include "base/result.hpp"
#include "tools/match/cli/command_line.hpp"
#include "tools/match/cli/job.hpp"

// Each is given the words after its name. The error `bad_argument` means a bad option.
namespace parlour::match {

Result<Job> plan_match(const Words& words);
Result<Job> plan_calibration(const Words& words);
/// Starts the engines, takes up the journal, plays, and reports on whatever was played, however it ends.
Result<void> run_job(Job job);
/// What comes before any engine is started: the openings, the check of the outputs, the log and the signals.
Result<void> with_openings_and_log(const Job& job,
                                   const std::function<Result<void>(Openings&, Log&, Halt&)>& play);
/// Tunes an engine's options against itself.
Result<void> run_tune(const Words& words);
/// Merges journals.
Result<void> run_report(const Words& words);
/// Tests an engine's protocol, and fails if it could not play a match.
Result<void> run_check(const Words& words);

std::string usage();

}  // namespace parlour::match
