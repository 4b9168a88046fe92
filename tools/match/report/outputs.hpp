#pragma once

#include <string>
#include <vector>

#include "tools/match/results/ledger.hpp"

namespace parlour::match {

/// The reports that are wanted. A path is empty if its file is not.
struct Outputs {
    std::string pgn;
    std::string json;
    std::string csv;
    std::string html;
    /// Of a calibration: the ratings to find a skill for.
    std::vector<int> wanted_ratings;

    /// So that no night's games are played for a report that cannot be written.
    Result<void> check_writable() const;
    /// Prints the summary, and writes every file that it can but the PGN.
    Result<void> publish(const Ledger& ledger) const;
};

}  // namespace parlour::match
