#include "clients/terminal/kit/choice_list.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace parlour::terminal {

bool ChoiceList::press(const Key& key) {
    using Kind = Key::Kind;
    const int digit_before = std::exchange(last_digit_, 0);
    if (const auto digit = key.digit()) {
        return jump(*digit, digit_before);
    }
    if (key.kind == Kind::down || key.kind == Kind::right || key.kind == Kind::tab || key.is('j')) {
        at_ = (at_ + 1) % size_;
    } else if (key.kind == Kind::up || key.kind == Kind::left || key.kind == Kind::back_tab || key.is('k')) {
        at_ = (at_ + size_ - 1) % size_;
    } else if (key.kind == Kind::home || key.kind == Kind::end) {
        at_ = key.kind == Kind::home ? 0 : size_ - 1;
    } else {
        return false;
    }
    return true;
}

bool ChoiceList::jump(int digit, int digit_before) {
    const int both = 10 * digit_before + digit;
    const int number = both <= size_ ? both : digit;
    if (number < 1 || number > size_) {
        return false;
    }
    at_ = number - 1;
    last_digit_ = number < 10 ? number : 0;
    return true;
}

Picture ChoiceList::draw(const std::vector<TextLine>& entries, const Look& look, int rows) const {
    const int shown =
        size_ <= std::min(rows, window_) ? size_ : std::clamp(rows - 1, 1, std::min(window_, size_));
    const int first = std::clamp(at_ - shown / 2, 0, size_ - shown);
    const int widest = std::ranges::max_element(entries, {}, &TextLine::width)->width();
    Picture list;
    for (int index = first; index < first + shown; ++index) {
        TextLine line(index == at_ ? look.choose("▸", ">") : " ");
        line.add(fmt::format("{:{}}. ", index + 1, size_ < 10 ? 2 : 3), styles::faint).append(entries[index]);
        line.append(TextLine(widest + 1 - entries[index].width(), {}));
        for (int column = 0; column < line.width(); ++column) {
            Cell& cell = line.at(column);
            cell = {cell.glyph, index == at_ ? styles::cursor : cell.style, static_cast<Target>(index)};
        }
        list.add(line);
    }
    if (shown < size_) {
        list.add({fmt::format("  {} above, {} below", first, size_ - first - shown), styles::faint});
    }
    return list;
}

}  // namespace parlour::terminal
