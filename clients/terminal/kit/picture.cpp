#include "clients/terminal/kit/picture.hpp"

#include <algorithm>
#include <cwchar>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace parlour::terminal {
namespace {

bool is_blank(const Cell& cell) {
    return cell.glyph == U' ';
}

}  // namespace

TextLine::TextLine(int count, Cell cell) : cells_(std::max(count, 0), cell) {}

TextLine& TextLine::add(std::string_view text, TextStyle style) {
    const std::string safe = printable(text);
    for (std::string_view rest = safe; !rest.empty();) {
        const char32_t glyph = take_character(rest).value();
        const int columns = glyph < 0x80 ? 1 : wcwidth(static_cast<wchar_t>(glyph));
        // A mark of no width has no cell to stand in.
        if (columns != 0) {
            cells_.push_back({glyph, style});
        }
        if (columns == 2) {
            cells_.push_back({Cell::overhang, style});
        }
    }
    return *this;
}

TextLine& TextLine::append(const TextLine& more) {
    put(width(), more);
    return *this;
}

void TextLine::put(int column, const TextLine& other) {
    cells_.resize(std::max(width(), column + other.width()));
    std::ranges::copy(other.cells_, cells_.begin() + column);
}

Cell& TextLine::at(int column) {
    cells_.resize(std::max(width(), column + 1));
    return cells_[column];
}

TextLine TextLine::slice(int first, int count) const {
    first = std::clamp(first, 0, width());
    int end = std::clamp(first + count, first, width());
    if (end > first && end < width() && cells_[end].glyph == Cell::overhang) {
        --end;
    }
    TextLine part;
    part.cells_.assign(cells_.begin() + first, cells_.begin() + end);
    return part;
}

Picture::Picture(int width, int height, Cell cell) : lines_(height, TextLine(width, cell)) {}

void Picture::add_wrapped(const TextLine& line, int width) {
    const std::vector<Cell>& cells = line.cells();
    width = std::max(width, 4);
    const int indent =
        std::min(static_cast<int>(std::ranges::find_if_not(cells, is_blank) - cells.begin()), width / 2);
    int first = 0;
    do {
        const int margin = first == 0 ? 0 : indent;
        int count = std::min(width - margin, line.width() - first);
        if (first + count < line.width()) {
            int words = count;
            while (words > indent && !is_blank(cells[first + words])) {
                --words;
            }
            count = words > indent ? words : count;
        }
        const TextLine part = line.slice(first, count);
        put(margin, height(), part);
        first += part.width();
        while (first < line.width() && is_blank(cells[first])) {
            ++first;
        }
    } while (first < line.width());
}

void Picture::append(const Picture& more) {
    lines_.insert(lines_.end(), more.lines_.begin(), more.lines_.end());
}

void Picture::put(int column, int row, const TextLine& line) {
    line_at(row).put(column, line);
}

void Picture::paste(int column, int row, const Picture& other) {
    for (const TextLine& line : other.lines_) {
        put(column, row++, line);
    }
}

Cell& Picture::at(int column, int row) {
    return line_at(row).at(column);
}

void Picture::aim(Target target) {
    for (TextLine& line : lines_) {
        for (int column = 0; column < line.width(); ++column) {
            line.at(column).target = target;
        }
    }
}

Picture Picture::rows(int first, int count) const {
    first = std::clamp(first, 0, height());
    Picture part;
    part.lines_.assign(lines_.begin() + first,
                       lines_.begin() + first + std::clamp(count, 0, height() - first));
    return part;
}

Picture Picture::last_rows(int count) const {
    return rows(height() - std::max(count, 0), count);
}

Picture Picture::indented(int columns) const {
    Picture moved;
    moved.paste(columns, 0, *this);
    return moved;
}

Target Picture::target_at(int column, int row) const {
    const bool is_inside = row >= 0 && row < height() && column >= 0 && column < lines_[row].width();
    return is_inside ? lines_[row].cells()[column].target : no_target;
}

int Picture::width() const {
    return empty() ? 0 : std::ranges::max_element(lines_, {}, &TextLine::width)->width();
}

TextLine& Picture::line_at(int row) {
    lines_.resize(std::max(height(), row + 1));
    return lines_[row];
}

TextLine padded(TextLine line, int width) {
    return line.append(TextLine(std::max(width - line.width(), 0), {}));
}

Picture stack(std::initializer_list<Picture> parts, int rows) {
    for (const Picture& part : parts) {
        rows -= part.height();
    }
    Picture whole;
    for (const Picture& part : parts) {
        if (!whole.empty() && !part.empty() && rows-- > 0) {
            whole.add({});
        }
        whole.append(part);
    }
    return whole;
}

Picture flow(const std::vector<TextLine>& items, int width, int gap) {
    Picture picture;
    int column = 0;
    int row = 0;
    for (const TextLine& item : items) {
        if (column > 0 && column + item.width() > width) {
            column = 0;
            ++row;
        }
        picture.put(column, row, item);
        column += item.width() + gap;
    }
    return picture;
}

}  // namespace parlour::terminal
