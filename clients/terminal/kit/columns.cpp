#include "clients/terminal/kit/columns.hpp"

#include <algorithm>

namespace parlour::terminal {

std::vector<TextLine> in_columns(const std::vector<TableRow>& rows) {
    std::vector<int> widths;
    for (const TableRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].width() + 2);
        }
    }
    std::vector<TextLine> lines;
    for (const TableRow& row : rows) {
        TextLine& line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            line.append(padded(row[column], widths[column]));
        }
    }
    return lines;
}

Picture headed_table(const std::vector<std::string_view>& headings, std::vector<TableRow> rows) {
    if (rows.empty()) {
        return {};
    }
    TableRow& first = *rows.emplace(rows.begin());
    for (const std::string_view heading : headings) {
        first.emplace_back(heading, styles::strong);
    }
    Picture table;
    for (TextLine& line : in_columns(rows)) {
        table.add(std::move(line));
    }
    return table;
}

}  // namespace parlour::terminal
