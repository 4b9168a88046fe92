#include "clients/terminal/kit/graph.hpp"

#include <algorithm>
#include <string_view>

#include <fmt/format.h>

namespace parlour::terminal {
namespace {

std::string_view label_of(int row, int rows) {
    if (row == 0) {
        return "100%";
    }
    if (row == rows - 1) {
        return "0%";
    }
    return 2 * row + 1 == rows ? "50%" : "";
}

}  // namespace

Picture column_graph(std::span<const int> values, int most, int rows, std::optional<std::size_t> marked,
                     const Look& look) {
    constexpr int left = 5;
    const std::u32string_view fills = look.choose(U" ▁▂▃▄▅▆▇█", U" __..--=#");
    const int eighths = static_cast<int>(fills.size()) - 1;
    const std::size_t columns =
        std::clamp<std::size_t>(std::max(look.window.width - left - 1, 1), 1, 3 * values.size());
    const std::size_t width = columns > values.size() ? columns / values.size() * values.size() : columns;
    Picture graph;
    for (int row = 0; row < rows; ++row) {
        graph.add(
            TextLine(fmt::format("{:>4}{}", label_of(row, rows), look.choose("│", "|")), styles::faint));
    }
    for (std::size_t column = 0; column < width; ++column) {
        const std::size_t first = column * values.size() / width;
        const std::size_t last = ((column + 1) * values.size() - 1) / width;
        const bool is_marked = marked && *marked >= first && *marked <= last;
        const int height =
            std::max((values[is_marked ? *marked : last] * rows * eighths + most / 2) / most, 1);
        for (int row = 0; row < rows; ++row) {
            const int fill = std::clamp(height - (rows - 1 - row) * eighths, 0, eighths);
            // The mark must show without colour too.
            const char32_t glyph = !is_marked ? fills[fill]
                                   : fill > 0 ? look.choose(U'▒', U'*')
                                              : look.choose(U'┊', U':');
            graph.at(left + static_cast<int>(column), row) = {glyph,
                                                              is_marked ? styles::accent : styles::good};
        }
    }
    return graph;
}

std::string progress_bar(double share, const Look& look) {
    constexpr int length = 30;
    std::string bar;
    for (int cell = 0; cell < length; ++cell) {
        bar += cell < share * length ? look.choose("█", "#") : look.choose("░", ".");
    }
    return fmt::format("{} {:3.0f}%", bar, 100 * share);
}

}  // namespace parlour::terminal
