#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/match/results/summary.hpp"

// The summary in words and tables, which the terminal and the HTML page then lay out.
namespace parlour::match {

/// `+55.6 +/- 27.7`, `> +310.2`, or a dash.
std::string elo_text(const std::optional<Estimate>& elo);
std::string percent_text(double share);

struct TextTable {
    std::string title;
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
    /// The first columns hold words, and the rest numbers.
    std::size_t word_columns = 1;
};

/// The rules and the number of games.
std::string headline(const Summary& summary);
TextTable ratings_table(const Summary& summary);
/// The pairings, and then the forfeits if there were any, and a calibration's skills.
std::vector<TextTable> detail_tables(const Summary& summary);
std::optional<std::string> sprt_text(const Summary& summary);
/// A shard leaves the test to `report`.
bool has_sprt(const Summary& summary);

}  // namespace parlour::match
