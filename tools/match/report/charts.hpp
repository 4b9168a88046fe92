#pragma once

#include <span>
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

struct ChartPoint {
    double round;
    double value;
};

/// A tuned value round by round, beside its start. At least `reach` is shown on each side of that.
std::string course_chart(std::span<const ChartPoint> course, double rounds, double reach);

}  // namespace parlour::match
