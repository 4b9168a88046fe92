#include "clients/terminal/kit/screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/utf8.hpp"

namespace parlour::terminal {
namespace {

/// `layer` is 3 for ink and 4 for ground.
std::string colour_code(Colour colour, int layer, int colours) {
    if (colours >= 256) {
        return colour.is_set() ? fmt::format(";{}8;5;{}", layer, colour.rich) : "";
    }
    return colour.basic == basic::none ? "" : fmt::format(";{}{}", layer, colour.basic);
}

std::string style_code(TextStyle style, int colours) {
    return fmt::format("\x1b[0{}{}{}m", style.bold ? ";1" : "", colour_code(style.ink, 3, colours),
                       colour_code(style.ground, 4, colours));
}

/// Up to the last cell that shows, in colour or out of it.
int shown_width(const TextLine& line) {
    const auto& cells = line.cells();
    const auto last = std::find_if(cells.rbegin(), cells.rend(), [](const Cell& cell) {
        return cell.glyph != U' ' || cell.style.ground.is_set();
    });
    return static_cast<int>(cells.rend() - last);
}

}  // namespace

std::string to_bytes(const TextLine& line, const Look& look, int colours) {
    std::string bytes;
    TextStyle style;
    for (int column = 0, end = shown_width(line); column < end; ++column) {
        const Cell& cell = line.cells()[column];
        if (look.colour && cell.style != style) {
            style = cell.style;
            bytes += style_code(style, colours);
        }
        if (look.ascii && (cell.glyph >= 0x80 || cell.glyph == Cell::overhang)) {
            bytes += '?';
        } else if (cell.glyph != Cell::overhang) {
            append_character(bytes, cell.glyph);
        }
    }
    return style == TextStyle{} ? bytes : bytes + style_code({}, colours);
}

Look Screen::look() const {
    Look look = look_;
    look.window = console_.window();
    if (!abilities().output_is_terminal) {
        look.window.height = Window::endless;
    }
    return look;
}

void Screen::show(const Picture& frame) {
    console_.set_mode(Console::Mode::frames);
    const Window window = console_.window();
    frame_ = frame.rows(0, window.height);
    std::string bytes = abilities().home;
    for (int row = 0; row < frame_.height(); ++row) {
        const TextLine line = frame_.lines()[row].slice(0, window.width);
        bytes += row > 0 ? "\r\n" : "";
        bytes += to_bytes(line, look_, abilities().colours);
        // After a full row the cursor is still on its last character, which erasing would take too.
        bytes += shown_width(line) < window.width ? abilities().erase_line : "";
    }
    if (frame_.height() < window.height) {
        bytes += "\r\n" + abilities().erase_below;
    }
    console_.write(bytes);
}

void Screen::release() {
    console_.set_mode(is_private_ ? Console::Mode::private_lines : Console::Mode::scrolling);
}

void Screen::set_private(bool is_private) {
    if (is_private_ && !is_private) {
        clear();
    }
    is_private_ = is_private && abilities().can_pick();
}

void Screen::print_verbatim(std::string_view text) {
    release();
    console_.write(wipe_flash().append(text));
}

void Screen::print(const Picture& picture) {
    release();
    std::string bytes = wipe_flash();
    for (const TextLine& line : picture.lines()) {
        bytes += to_bytes(line, look_, abilities().colours) + '\n';
    }
    console_.write(bytes);
}

void Screen::prompt(const TextLine& line) {
    release();
    console_.write(wipe_flash() + to_bytes(line, look_, abilities().colours) + ' ');
}

void Screen::flash(const std::string& text) {
    if (abilities().output_is_terminal) {
        const TextLine line = TextLine(text).slice(0, console_.window().width - 1);
        console_.write(wipe_flash() + to_bytes(line, look_));
        flash_width_ = line.width();
    }
}

void Screen::clear() {
    release();
    if (abilities().can_pick()) {
        console_.write(wipe_flash() + abilities().home + abilities().erase_below +
                       (is_private_ ? abilities().erase_scrollback : ""));
    } else if (abilities().is_interactive()) {
        // A terminal that cannot erase can still be scrolled clean.
        console_.write(wipe_flash() + std::string(console_.window().height, '\n'));
    }
}

std::string Screen::wipe_flash() {
    const int width = std::exchange(flash_width_, 0);
    return width == 0 ? "" : '\r' + std::string(width, ' ') + '\r';
}

}  // namespace parlour::terminal
