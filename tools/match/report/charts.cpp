#include "tools/match/report/charts.hpp"

#include <algorithm>

namespace parlour::match {
namespace {

constexpr double chart_width = 760;

/// Maps values onto one direction of a picture.
struct Axis {
    double least;
    double most;
    double start;
    double end;

    double at(double value) const { return std::lerp(start, end, (value - least) / (most - least)); }

    /// Round whole numbers, about eight of them.
    std::vector<double> ticks() const {
        const double rough = std::max((most - least) / 8, 1.0);
        const double power = std::pow(10, std::floor(std::log10(rough)));
        constexpr std::array multiples{1.0, 2.0, 5.0, 10.0, 20.0};
        const double step = power * *std::ranges::lower_bound(multiples, rough / power);
        std::vector<double> values;
        for (auto count = std::llround(std::ceil(least / step)); static_cast<double>(count) * step <= most;
             ++count) {
            values.push_back(static_cast<double>(count) * step);
        }
        return values;
    }
};

std::string svg_line(std::string_view style, double x1, double y1, double x2, double y2) {
    return fmt::format(R"(<line class="{}" x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}"/>)", style, x1, y1,
                       x2, y2);
}

std::string svg_label(std::string_view anchor, double x, double y, std::string_view text) {
    return fmt::format(R"(<text text-anchor="{}" x="{:.1f}" y="{:.1f}" dy="0.35em">{}</text>)", anchor, x, y,
                       escape_markup(text));
}

/// The frame of a chart: upright grid lines, their numbers, and what they count.
std::string svg_chart(std::string_view title, const Axis& across, std::string_view unit, double bottom,
                      std::string_view content) {
    std::string grid;
    for (const double tick : across.ticks()) {
        grid += svg_line("grid", across.at(tick), 4, across.at(tick), bottom);
        grid += svg_label("middle", across.at(tick), bottom + 12, fmt::format("{:.0f}", tick));
    }
    grid += svg_label("middle", (across.start + across.end) / 2, bottom + 32, unit);
    return fmt::format("<svg role=\"img\" aria-label=\"{}\" viewBox=\"0 0 {} {}\">{}\n{}</svg>\n", title,
                       chart_width, bottom + 44, grid, content);
}

/// Cut between letters.
std::string shorten(const std::string& name) {
    std::size_t length = 20;
    while (length < name.size() && (name[length] & 0xC0) == 0x80) {
        ++length;
    }
    return length < name.size() ? name.substr(0, length) + "…" : name;
}

std::string rating_mark(const Estimate& rating, const Axis& across, double y) {
    const double x = across.at(rating.value);
    if (rating.kind != Estimate::Kind::value) {
        const int way = rating.kind == Estimate::Kind::at_least ? 1 : -1;
        return fmt::format(R"(<path class="data" d="M{:.1f} {:.1f}v10m0 -5h{}m{} -5l{} 5l{} 5"/>)", x, y - 5,
                           24 * way, -6 * way, 6 * way, -6 * way);
    }
    const double error = rating.error.value_or(0);
    return svg_line("data", across.at(rating.value - error), y, across.at(rating.value + error), y) +
           fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4"/>)", x, y);
}

}  // namespace

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        constexpr std::string_view special = "&<>\"'";
        constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
        const std::size_t index = special.find(letter);
        escaped += index == std::string_view::npos ? std::string(1, letter) : entities[index];
    }
    return escaped;
}

std::string ratings_chart(const Summary& summary) {
    constexpr double row_height = 24;
    Axis across{.least = -1, .most = 1, .start = 215, .end = chart_width - 35};
    for (const Standing& standing : summary.standings) {
        if (const auto& rating = standing.rating) {
            across.least = std::min(across.least, rating->value - rating->error.value_or(0));
            across.most = std::max(across.most, rating->value + rating->error.value_or(0));
        }
    }
    std::string content;
    double y = -row_height / 3;
    for (const Standing& standing : summary.standings) {
        y += row_height;
        content += svg_label("end", across.start - 32, y, shorten(summary.name(standing.engine)));
        content += (standing.rating ? rating_mark(*standing.rating, across, y) : "") + '\n';
    }
    return svg_chart("Ratings with 95% intervals", across, "Elo", y + row_height / 2, content);
}

std::string llr_chart(const Ledger& ledger) {
    constexpr double bottom = 220;
    constexpr std::size_t most_points = 1000;
    const Sprt& sprt = *ledger.extent().sprt;
    const std::deque<float>& history = ledger.llr_history();
    const Axis across{.least = 0,
                      .most = std::max(static_cast<double>(history.size()), 1.0),
                      .start = 90,
                      .end = chart_width - 35};
    const Axis up{.least = std::min(sprt.lower_bound(), ledger.llr()),
                  .most = std::max(sprt.upper_bound(), ledger.llr()),
                  .start = bottom - 10,
                  .end = 14};
    std::string content;
    for (const auto& [level, name] :
         {std::pair(sprt.lower_bound(), "H0 "), {0.0, ""}, {sprt.upper_bound(), "H1 "}}) {
        content +=
            svg_line(level == 0 ? "grid" : "bound", across.start, up.at(level), across.end, up.at(level));
        content += svg_label("end", across.start - 8, up.at(level), fmt::format("{}{:.2f}", name, level));
    }
    const auto point = [&](std::size_t rounds, double llr) {
        return fmt::format(" {:.1f},{:.1f}", across.at(static_cast<double>(rounds)), up.at(llr));
    };
    std::string points = point(0, 0);
    for (std::size_t index = 0; index < history.size(); index += 1 + history.size() / most_points) {
        points += point(index + 1, history[index]);
    }
    content +=
        fmt::format(R"(<polyline class="data" points="{}{}"/>)", points, point(history.size(), ledger.llr()));
    return svg_chart("The log-likelihood ratio over time", across, "Rounds", bottom, content);
}

std::string course_chart(std::span<const ChartPoint> course, double rounds, double reach) {
    constexpr double bottom = 140;
    constexpr std::size_t most_points = 1000;
    const double start = course.front().value;
    const auto [lowest, highest] = std::ranges::minmax(course, {}, &ChartPoint::value);
    const Axis across{.least = 0, .most = rounds, .start = 90, .end = chart_width - 35};
    const Axis up{.least = std::min(lowest.value, start - reach),
                  .most = std::max(highest.value, start + reach),
                  .start = bottom - 10,
                  .end = 14};
    std::string content = svg_line("bound", across.start, up.at(start), across.end, up.at(start));
    for (const double level : {up.least, start, up.most}) {
        content += svg_label("end", across.start - 8, up.at(level), fmt::format("{:.4g}", level));
    }
    const auto point = [&](ChartPoint each) {
        return fmt::format(" {:.1f},{:.1f}", across.at(each.round), up.at(each.value));
    };
    std::string points;
    for (std::size_t index = 0; index < course.size(); index += 1 + course.size() / most_points) {
        points += point(course[index]);
    }
    content += fmt::format(R"(<polyline class="data" points="{}{}"/>)", points, point(course.back()));
    return svg_chart("The value over time", across, "Rounds", bottom, content);
}

}  // namespace parlour::match
