#include "tools/match/tune/tuning_report.hpp"

#include "base/text.hpp"
#include "tools/match/report/charts.hpp"
#include "tools/match/report/formats.hpp"

namespace parlour::match {
namespace {

std::string tuning_headline(const TuningSummary& summary) {
    return fmt::format("{}: tuned for {} of {}", summary.plan.tournament.title(),
                       summary.history.back().rounds, count_of(summary.tuning.rounds, "round"));
}

TextTable values_table(const TuningSummary& summary) {
    TextTable table{.title = "Values", .headings = {"Parameter", "Start", "Now", "Least", "Most"}};
    for (const Parameter& parameter : summary.tuning.parameters) {
        const double now = summary.history.back().values[table.rows.size()];
        table.rows.push_back({printable(parameter.name), parameter.text_of(parameter.start),
                              parameter.is_whole ? fmt::format("{:.1f}", now) : parameter.text_of(now),
                              parameter.text_of(parameter.least), parameter.text_of(parameter.most)});
    }
    return table;
}

std::string tuned_keys(const TuningSummary& summary) {
    std::vector<std::string> keys;
    for (const auto& [name, value] : options_for(summary.tuning.parameters, summary.history.back().values,
                                                 summary.plan.entrants.front())) {
        const bool has_space = (name + value).find(' ') != std::string::npos;
        keys.push_back(printable(fmt::format("{0}option.{1}={2}{0}", has_space ? "'" : "", name, value)));
    }
    return join(keys);
}

}  // namespace

std::string text_report(const TuningSummary& summary) {
    return fmt::format("{}\n{}\nTo test them in a match: {}\n", tuning_headline(summary),
                       text_table(values_table(summary)), tuned_keys(summary));
}

std::string html_report(const TuningSummary& summary) {
    std::string body = html_table(values_table(summary)) +
                       fmt::format("<p><code>{}</code></p>\n", escape_markup(tuned_keys(summary)));
    for (std::size_t index = 0; index < summary.tuning.parameters.size(); ++index) {
        const Parameter& parameter = summary.tuning.parameters[index];
        std::vector<ChartPoint> course(summary.history.size());
        std::ranges::transform(summary.history, course.begin(), [index](const TuningPoint& point) {
            return ChartPoint{static_cast<double>(point.rounds), point.values[index]};
        });
        body += html_heading(printable(parameter.name)) +
                course_chart(course, summary.tuning.rounds, parameter.step);
    }
    return html_page(tuning_headline(summary), body);
}

}  // namespace parlour::match
