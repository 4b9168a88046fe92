#include "clients/terminal/kit/graph.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

namespace parlour::terminal {

Picture bar_graph(std::span<const int> values, int scale, const Look& look) {
    constexpr int reach = 5;
    constexpr int left = 7;
    const int count = static_cast<int>(values.size());
    const int columns = std::clamp(look.window.width - left - 1, 1, count);
    Picture graph;
    for (int row = 0; row <= 2 * reach; ++row) {
        graph.put(left - 1, row, {look.choose("│", "|"), styles::faint});
    }
    graph.put(0, 0, {fmt::format("{:+5}", scale / 100), styles::faint});
    graph.put(0, reach, TextLine("    0 ", styles::faint).add(look.choose("├", "+"), styles::faint));
    graph.put(0, 2 * reach, {fmt::format("{:+5}", -scale / 100), styles::faint});
    for (int column = 0; column < columns; ++column) {
        const int value = values[(column + 1) * count / columns - 1];
        const int halves = (2 * reach * std::min(std::abs(value), scale) + scale / 2) / scale;
        graph.at(left + column, reach) = {look.choose(U'─', U'-'), styles::faint};
        for (int step = 1; 2 * step - 1 <= halves; ++step) {
            const char32_t half = value > 0 ? look.choose(U'▄', U'.') : look.choose(U'▀', U'\'');
            graph.at(left + column, value > 0 ? reach - step : reach + step) = {
                2 * step <= halves ? look.choose(U'█', U'#') : half,
                value > 0 ? styles::good : styles::warning};
        }
    }
    const TextLine last(std::to_string(count), styles::faint);
    graph.put(left, 2 * reach + 1, {"1", styles::faint});
    if (columns > last.width() + 1) {
        graph.put(left + columns - last.width(), 2 * reach + 1, last);
    }
    return graph;
}

}  // namespace parlour::terminal
