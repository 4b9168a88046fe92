#pragma once

#include <string>

#include "clients/terminal/kit/console.hpp"
#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// A line as bytes. Colour adds escapes and changes nothing else.
std::string to_bytes(const TextLine& line, const Look& look, int colours = 256);

/// The one writer of pictures: as lines that scroll, or as frames that fill the window.
class Screen {
public:
    Screen(Console& console, Look look) : console_(console), look_(look) {}
    ~Screen() { console_.set_mode(Console::Mode::scrolling); }
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    const Abilities& abilities() const { return console_.abilities(); }
    /// With the window as it is now. Output that is not to a terminal has no limit of height.
    Look look() const;
    void set_look(Look look) { look_ = look; }

    /// Draws over the last frame, with no clear between them.
    void show(const Picture& frame);
    const Picture& frame() const { return frame_; }
    /// While it is private, nothing that is printed stays in the terminal's scrollback.
    void set_private(bool is_private);
    /// Text as it is, unwrapped and unstyled.
    void print_verbatim(std::string_view text);

    void print(const Picture& picture);
    /// Leaves the cursor at the end of the line.
    void prompt(const TextLine& line);
    /// A line that the next thing printed wipes out. It appears only on a terminal, and never in colour.
    void flash(const std::string& text);
    /// Does nothing unless someone is watching.
    void clear();

private:
    /// Goes back from frames to lines.
    void release();
    std::string wipe_flash();

    Console& console_;
    Look look_;
    Picture frame_;
    int flash_width_ = 0;
    bool is_private_ = false;
};

}  // namespace parlour::terminal
