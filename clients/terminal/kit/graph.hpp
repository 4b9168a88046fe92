#pragma once

#include <optional>
#include <span>

#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// Columns that rise from 0 to `most`, for at least one value, with an axis in percent. The one at `marked`
/// stands out.
Picture column_graph(std::span<const int> values, int most, int rows, std::optional<std::size_t> marked,
                     const Look& look);

/// `[####....]  50%`.
std::string progress_bar(double share, const Look& look);

}  // namespace parlour::terminal
