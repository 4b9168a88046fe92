#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "clients/terminal/kit/text_style.hpp"

namespace parlour::terminal {

/// What a click on a cell means to the picker that drew it.
using Target = std::int16_t;
inline constexpr Target no_target = -1;

/// One column of one row.
struct Cell {
    /// The second column of a double-width character.
    static constexpr char32_t overhang = 0;

    char32_t glyph = U' ';
    TextStyle style;
    Target target = no_target;
};

/// A row of cells. Text enters only through `printable`, so no cell can hold a control character.
class TextLine {
public:
    TextLine() = default;
    TextLine(std::string_view text, TextStyle style = {}) { add(text, style); }
    TextLine(const std::string& text, TextStyle style = {}) { add(text, style); }
    TextLine(const char* text, TextStyle style = {}) { add(text, style); }
    TextLine(int count, Cell cell);

    TextLine& add(std::string_view text, TextStyle style = {});
    TextLine& append(const TextLine& more);
    /// Overwrites from a column on, growing as needed.
    void put(int column, const TextLine& other);
    Cell& at(int column);
    TextLine slice(int first, int count) const;

    int width() const { return static_cast<int>(cells_.size()); }
    const std::vector<Cell>& cells() const { return cells_; }

private:
    std::vector<Cell> cells_;
};

/// With spaces after it, if it is narrower.
TextLine padded(TextLine line, int width);

/// The grid that every view draws into. Rows may differ in length.
class Picture {
public:
    Picture() = default;
    Picture(std::initializer_list<TextLine> lines) : lines_(lines) {}
    Picture(int width, int height, Cell cell);

    void add(TextLine line) { lines_.push_back(std::move(line)); }
    /// Adds words, broken at spaces to fit. Later rows keep the first one's indent.
    void add_wrapped(const TextLine& line, int width);
    void append(const Picture& more);
    void put(int column, int row, const TextLine& line);
    void paste(int column, int row, const Picture& other);
    Cell& at(int column, int row);
    /// Makes every cell answer to a click.
    void aim(Target target);

    Picture rows(int first, int count) const;
    Picture last_rows(int count) const;
    Picture indented(int columns) const;
    Target target_at(int column, int row) const;

    int width() const;
    int height() const { return static_cast<int>(lines_.size()); }
    bool empty() const { return lines_.empty(); }
    const std::vector<TextLine>& lines() const { return lines_; }

private:
    TextLine& line_at(int row);

    std::vector<TextLine> lines_;
};

/// Pictures one above the other, with a blank row between as many of them as `rows` has room for.
Picture stack(std::initializer_list<Picture> parts, int rows);

/// Items side by side, on as many rows as they need.
Picture flow(const std::vector<TextLine>& items, int width, int gap);

}  // namespace parlour::terminal
