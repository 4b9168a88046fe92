#include "clients/terminal/kit/dialogs.hpp"

#include <algorithm>

#include "clients/terminal/kit/key_hints.hpp"

namespace parlour::terminal {
namespace {

void rub_out(std::string& text) {
    while (!text.empty() && (text.back() & 0xC0) == 0x80) {
        text.pop_back();
    }
    if (!text.empty()) {
        text.pop_back();
    }
}

}  // namespace

std::optional<std::string> edit_line(Keyboard& keyboard, const TextLine& prompt, const Screen& screen,
                                     const std::function<void(const TextLine&)>& draw) {
    std::string text;
    while (true) {
        const TextLine typed = TextLine(text).add("_", styles::accent);
        const int room = screen.look().window.width - prompt.width() - 2;
        draw(TextLine(prompt).append(typed.slice(typed.width() - room, room)));
        const Key key = keyboard.read_key();
        if (key.kind == Key::Kind::enter) {
            return text.size() > longest_typed_line ? std::string(too_long) : text;
        }
        if (key.kind == Key::Kind::escape || key.kind == Key::Kind::eof) {
            return std::nullopt;
        }
        if (key.kind == Key::Kind::backspace) {
            rub_out(text);
        } else if (key.kind == Key::Kind::letter && text.size() <= longest_typed_line) {
            text += key.letter;
        }
    }
}

void page_through(const Picture& text, Keyboard& keyboard, Screen& screen) {
    for (int first = 0;;) {
        const Window window = screen.look().window;
        const int rows = std::max(window.height - 2, 1);
        const int last_start = std::max(text.height() - rows, 0);
        first = std::clamp(first, 0, last_start);
        std::vector<KeyHint> hints{{"any key", "back to the game"}};
        if (first < last_start) {
            hints = {{"space", "more"}, {"up/down", "scroll"}, {"esc", "back to the game"}};
        }
        screen.show(
            stack({text.rows(first, rows), legend(hints, window.width - 1)}, window.height).indented(1));
        const Key key = keyboard.read_key();
        if (last_start > 0 && (key.kind == Key::Kind::up || key.kind == Key::Kind::down)) {
            first += key.kind == Key::Kind::up ? -1 : 1;
        } else if (key.confirms() && first < last_start) {
            first += rows;
        } else if (key.kind != Key::Kind::redraw) {
            return;
        }
    }
}

Key await_key(Keyboard& keyboard, const std::function<void()>& draw) {
    while (true) {
        draw();
        if (const Key key = keyboard.read_key(); key.kind != Key::Kind::redraw) {
            return key;
        }
    }
}

std::optional<std::string> ask_line(const TextLine& prompt, Keyboard& keyboard, Screen& screen,
                                    std::optional<Milliseconds> limit) {
    screen.prompt(prompt);
    auto line = keyboard.read_line(limit);
    if (!line || !screen.abilities().is_interactive()) {
        screen.print({line.value_or("")});
    }
    return line;
}

}  // namespace parlour::terminal
