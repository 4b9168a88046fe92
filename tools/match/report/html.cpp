#include "tools/match/report/charts.hpp"
#include "tools/match/report/figures.hpp"
#include "tools/match/report/formats.hpp"

namespace parlour::match {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --accent: #2b6cb0; --rule: #8884; }
@media (prefers-color-scheme: dark) { :root { --accent: #7fb2f0; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; } h2 { font-size: 1.1rem; margin-top: 2rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
.words { text-align: left; }
.warning { border-left: 4px solid #d69e2e; padding: .3rem .8rem; background: #d69e2e22; }
svg { display: block; width: 100%; max-width: 760px; font-size: 13px; }
text { fill: currentColor; } circle { fill: var(--accent); }
.grid { stroke: var(--rule); } .bound { stroke: #c05621; stroke-dasharray: 5 4; }
.data { stroke: var(--accent); stroke-width: 2; fill: none; }
</style>
)";

std::string html_row(const TextTable& table, const std::vector<std::string>& cells, std::string_view tag) {
    std::string row = "<tr>";
    for (std::size_t column = 0; column < cells.size(); ++column) {
        row += fmt::format("<{0}{1}>{2}</{0}>", tag, column < table.word_columns ? R"( class="words")" : "",
                           escape_markup(cells[column]));
    }
    return row + "</tr>\n";
}

/// Columns go by rank, so that long names do not make it wide.
TextTable cross_table(const Summary& summary) {
    const auto& pairs = summary.ledger.tally().pairs();
    TextTable table{.title = "Cross table: the row's score against the column", .headings = {"Engine"}};
    for (const Standing& own : summary.standings) {
        table.headings.push_back(std::to_string(table.rows.size() + 1));
        auto& row = table.rows.emplace_back(1, table.headings.back() + ". " + summary.name(own.engine));
        for (const Standing& other : summary.standings) {
            const auto found = pairs.find(std::minmax(own.engine, other.engine));
            const double score = found == pairs.end() ? 0 : found->second.sample.score().value;
            row.push_back(found == pairs.end() ? ""
                                               : percent_text(own.engine < other.engine ? score : 1 - score));
        }
    }
    return table;
}

}  // namespace

std::string html_heading(std::string_view title) {
    return fmt::format("<h2>{}</h2>\n", escape_markup(title));
}

std::string html_table(const TextTable& table) {
    std::string html = "<div class=\"scroll\"><table>\n" + html_row(table, table.headings, "th");
    for (const auto& cells : table.rows) {
        html += html_row(table, cells, "td");
    }
    return html + "</table></div>\n";
}

std::string html_page(std::string_view title, std::string_view body) {
    return fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n{2}</html>\n", page_head, escape_markup(title),
                       body);
}

std::string html_report(const Summary& summary) {
    std::string page;
    for (const std::string& warning : summary.warnings) {
        page += fmt::format("<p class=\"warning\">{}</p>\n", escape_markup(warning));
    }
    const TextTable ratings = ratings_table(summary);
    page += html_heading(ratings.title) + ratings_chart(summary) + html_table(ratings);
    if (const auto sprt = sprt_text(summary)) {
        page += html_heading(*sprt) + llr_chart(summary.ledger);
    }
    std::vector<TextTable> tables = detail_tables(summary);
    tables.insert(tables.begin(), cross_table(summary));
    for (const TextTable& table : tables) {
        page += html_heading(table.title) + html_table(table);
    }
    return html_page(headline(summary), page);
}

}  // namespace parlour::match
