#include <algorithm>

#include "tools/match/report/figures.hpp"
#include "tools/match/report/formats.hpp"

namespace parlour::match {
namespace {

std::size_t letters_in(std::string_view utf8) {
    return static_cast<std::size_t>(
        std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

}  // namespace

std::string text_table(const TextTable& table) {
    std::vector<std::vector<std::string>> rows{table.headings};
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());
    std::vector<std::size_t> widths(table.headings.size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], letters_in(row[column]));
        }
    }
    std::string text = '\n' + table.title + '\n';
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - letters_in(row[column]), ' ');
            text += "  " + (column < table.word_columns ? row[column] + padding : padding + row[column]);
        }
        text += '\n';
    }
    return text;
}

std::string text_report(const Summary& summary) {
    std::string text = headline(summary) + '\n' + text_table(ratings_table(summary));
    for (const TextTable& table : detail_tables(summary)) {
        text += text_table(table);
    }
    if (const auto sprt = sprt_text(summary)) {
        text += '\n' + *sprt + '\n';
    }
    text += summary.warnings.empty() ? "" : "\n";
    for (const std::string& warning : summary.warnings) {
        text += "Warning: " + warning + '\n';
    }
    return text;
}

}  // namespace parlour::match
