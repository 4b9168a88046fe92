#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/flags.hpp"
#include "tools/match/report/outputs.hpp"

namespace parlour::match {

/// The path after a flag, with or without `file=`. Empty if the flag is not given.
std::string read_path(Flags& flags, std::string_view name);

/// The files that a command uses besides its reports and games.
struct OtherFiles {
    std::vector<std::string> inputs;
    std::string journal;
    std::string log;
};

/// Refuses an output that is also an input or another output, or that holds a journal.
Outputs read_outputs(Flags& flags, const OtherFiles& others);

/// `-elo`.
std::vector<int> read_wanted_ratings(Flags& flags);

}  // namespace parlour::match
