#pragma once

#include <string>

#include "clients/terminal/kit/console.hpp"
#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// A line as bytes. Colour adds escapes and changes nothing else.
std::string to_bytes(const Line& line, const Look& look, int colours = 256);

/// The one writer of pictures: as lines that scroll, or as frames that fill the window.
class Screen {
public:
    Screen(Console& console, Look look) : console_(console), look_(look) {}
    ~Screen() { release(); }
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    const Abilities& abilities() const { return console_.abilities(); }
    /// With the window as it is now. Output that is not to a terminal has no limit of height.
    Look look() const;
    void set_look(Look look) { look_ = look; }

    /// Draws over the last frame, with no clear between them.
    void show(const Picture& frame);
    const Picture& frame() const { return frame_; }
    /// Goes back to scrolling, on the screen that the program was started from.
    void release();

    void print(const Picture& picture);
    /// Leaves the cursor at the end of the line.
    void prompt(const Line& line);
    /// A line that the next thing printed wipes out. It appears only on a terminal, and never in colour.
    void flash(const std::string& text);
    /// Does nothing unless someone is watching.
    void clear();

private:
    std::string wipe_flash();

    Console& console_;
    Look look_;
    Picture frame_;
    int flash_width_ = 0;
};

}  // namespace parlour::terminal
