#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlour::terminal {

struct Key {
    enum class Kind : std::uint8_t {
        letter,
        up,
        down,
        left,
        right,
        home,
        end,
        tab,
        back_tab,
        enter,
        backspace,
        escape,
        click,
        /// A control character or a sequence with no name here.
        unknown,
        /// Not a key: the window changed, or the program was woken, or the mouse did something but click.
        redraw,
        /// Ctrl-D, or the end of the input.
        eof,
    };

    Kind kind = Kind::unknown;
    /// One byte, for `Kind::letter`.
    char letter = 0;
    /// From 0, for `Kind::click`.
    int column = 0;
    int row = 0;

    bool is(char wanted) const { return kind == Kind::letter && letter == wanted; }
    bool confirms() const { return kind == Kind::enter || is(' '); }
    std::optional<int> digit() const;
};

/// What one terminal sends for a key.
struct KeySequence {
    std::string bytes;
    Key::Kind kind;
};

/// Removes the first key from `bytes`. If they may be only the start of one, it waits for the rest unless
/// `is_all`. The sequences of xterm and its kin are known without being listed in `sequences`.
std::optional<Key> take_key(std::string& bytes, bool is_all, std::span<const KeySequence> sequences = {});

}  // namespace parlour::terminal
