#include "clients/terminal/kit/key_hints.hpp"

#include <algorithm>

namespace parlour::terminal {

Picture legend(const std::vector<KeyHint>& hints, int width) {
    std::vector<TextLine> items;
    items.reserve(hints.size());
    for (const KeyHint& hint : hints) {
        items.push_back(TextLine(hint.key, styles::accent).add(" " + hint.meaning, styles::faint));
    }
    return flow(items, width, 2);
}

Picture glossary(const std::vector<KeyHint>& hints, int width) {
    int column = 0;
    for (const KeyHint& hint : hints) {
        column = std::max(column, TextLine(hint.key).width() + 4);
    }
    Picture table;
    for (const KeyHint& hint : hints) {
        const int row = table.height();
        table.add_wrapped(TextLine(column, {}).add(hint.meaning), width);
        table.put(2, row, {hint.key, styles::accent});
    }
    return table;
}

}  // namespace parlour::terminal
