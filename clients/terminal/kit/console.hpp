#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/terminal/kit/keys.hpp"
#include "clients/terminal/kit/text_style.hpp"

namespace parlour::terminal {

using Milliseconds = std::chrono::milliseconds;

/// What the terminal can do, and how it is asked.
struct Abilities {
    bool input_is_terminal = false;
    bool output_is_terminal = false;
    /// The cursor can be sent home, and lines erased.
    bool can_redraw = false;
    bool has_unicode = false;
    /// `NO_COLOR` is set.
    bool shuns_colour = false;
    int colours = 256;
    std::string home = "\x1b[H";
    std::string erase_line = "\x1b[K";
    std::string erase_below = "\x1b[J";
    /// Empty unless the terminal needs it, for want of an alternate screen.
    std::string erase_scrollback;
    std::vector<KeySequence> keys;

    bool is_interactive() const { return input_is_terminal && output_is_terminal; }
    bool can_pick() const { return is_interactive() && can_redraw; }
};

/// Thrown out of a console by a signal that ends the program, so that everything is put away first.
struct Interrupted {
    int signal;
};

/// The program's only way in and out. Tests put a script in its place.
class Console {
public:
    enum class Event : std::uint8_t { bytes, timeout, redraw, end };
    enum class Mode : std::uint8_t {
        /// Lines that scroll, on the screen that the program was started from.
        scrolling,
        /// Lines on the alternate screen, which has no scrollback, and is wiped when it is left.
        private_lines,
        /// The whole alternate screen, and a key at a time.
        frames,
    };

    virtual ~Console() = default;

    virtual const Abilities& abilities() const = 0;
    virtual Window window() const = 0;
    /// Waits, for ever if there is no limit, and adds what was typed to `bytes`.
    virtual Event read(std::string& bytes, std::optional<Milliseconds> limit) = 0;
    /// As `read`, but what is typed is left unread.
    virtual Event pause(Milliseconds limit) = 0;
    virtual void write(std::string_view bytes) = 0;
    virtual void write_error(std::string_view bytes) = 0;
    virtual void set_mode(Mode mode) = 0;
};

}  // namespace parlour::terminal
