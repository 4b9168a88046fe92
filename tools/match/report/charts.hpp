#pragma once

#include <string>
#include <string_view>

#include "tools/match/results/summary.hpp"

// Pictures as inline SVG, coloured by the page's style sheet.
namespace parlour::match {

/// Text as HTML or SVG, in an element or in an attribute.
std::string escape_markup(std::string_view text);

/// Each rating as a point with its error bar, and a bound as an arrow.
std::string ratings_chart(const Summary& summary);
/// The LLR round by round, between its bounds.
std::string llr_chart(const Ledger& ledger);

}  // namespace parlour::match
