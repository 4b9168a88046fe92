#pragma once

#include <string>

#include "tools/match/results/summary.hpp"

namespace parlour::match {

/// For the terminal.
std::string text_report(const Summary& summary);
std::string json_report(const Summary& summary);
/// One row for each pairing.
std::string csv_report(const Summary& summary);
/// One page that needs no other file and runs no script.
std::string html_report(const Summary& summary);

}  // namespace parlour::match
