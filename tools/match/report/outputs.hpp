#pragma once

#include <string>
#include <vector>

#include "tools/match/report/game_file.hpp"
#include "tools/match/report/pgn.hpp"
#include "tools/match/results/ledger.hpp"

namespace parlour::match {

/// The files that are wanted. The path of any other is empty, and `-` is standard output.
struct Outputs {
    PgnOptions pgn;
    GameFileOptions epd;
    /// Whole games, one to a line.
    std::string jsonl;
    std::string json;
    std::string csv;
    std::string html;
    /// If so, the summary goes to standard error.
    bool is_standard_output_taken = false;
    /// Of a calibration: the ratings to find a skill for.
    std::vector<int> wanted_ratings;

    /// Refuses, before any game is played, a report that cannot be written or would destroy another file.
    Result<void> check_reports() const;
    Result<void> print(const std::string& summary) const;
    /// If one is wanted.
    Result<void> write_html(std::string_view page) const;
    /// Prints the summary, and writes each report that it can.
    Result<void> publish(const Ledger& ledger) const;
};

}  // namespace parlour::match
