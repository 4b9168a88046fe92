#pragma once

#include <string_view>
#include <vector>

#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

using TableRow = std::vector<TextLine>;

/// A row's last cell sets no column's width, so it may be long.
std::vector<TextLine> in_columns(const std::vector<TableRow>& rows);

/// Empty if there are no rows.
Picture headed_table(const std::vector<std::string_view>& headings, std::vector<TableRow> rows);

}  // namespace parlour::terminal
