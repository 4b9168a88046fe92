#pragma once

#include <string>
#include <vector>

#include "cli/flags.hpp"

// The flags and keys of fastchess and cutechess-cli that are not also ours.
namespace parlour::match {

struct Translation {
    /// The command line in our own words.
    std::vector<FlagUse> uses;
    /// Words that change only the other tool's display or housekeeping.
    std::vector<std::string> ignored;
    /// Words that would change the games in a way that this tool cannot.
    std::vector<std::string> refused;
};

Translation translate_foreign_words(const std::vector<FlagUse>& uses);

}  // namespace parlour::match
