#pragma once

#include <string>
#include <string_view>

#include "tools/match/report/figures.hpp"
#include "tools/match/results/summary.hpp"

namespace parlour::match {

/// For the terminal.
std::string text_report(const Summary& summary);
std::string json_report(const Summary& summary);
/// One row for each pairing.
std::string csv_report(const Summary& summary);
/// One page that needs no other file and runs no script.
std::string html_report(const Summary& summary);

// The parts that they are made of.
std::string text_table(const TextTable& table);
std::string html_table(const TextTable& table);
std::string html_heading(std::string_view title);
std::string html_page(std::string_view title, std::string_view body);

}  // namespace parlour::match
