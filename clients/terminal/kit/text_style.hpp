#pragma once

#include <cstdint>

namespace parlour::terminal {

/// A colour of the 256, and its stand-in on a terminal that has eight. The default is the terminal's own.
struct Colour {
    std::int16_t rich = -1;
    std::int16_t basic = -1;

    constexpr bool is_set() const { return rich >= 0; }

    friend constexpr bool operator==(Colour, Colour) = default;
};

namespace basic {
enum : std::int16_t { black, red, green, yellow, blue, magenta, cyan, white, none = -1 };
}  // namespace basic

struct TextStyle {
    Colour ink;
    Colour ground;
    bool bold = false;

    constexpr TextStyle on(Colour other) const { return {ink, other, bold}; }

    friend constexpr bool operator==(TextStyle, TextStyle) = default;
};

// Words stand on the terminal's own ground, so these are mid tones that read on light and on dark.
namespace styles {
inline constexpr TextStyle strong{.bold = true};
inline constexpr TextStyle faint{.ink = {244, basic::none}};
inline constexpr TextStyle accent{.ink = {172, basic::yellow}, .bold = true};
inline constexpr TextStyle warning{.ink = {167, basic::red}, .bold = true};
inline constexpr TextStyle good{.ink = {35, basic::green}, .bold = true};
inline constexpr TextStyle cursor{.ink = {231, basic::black}, .ground = {24, basic::cyan}, .bold = true};
}  // namespace styles

/// The room to draw in, in characters.
struct Window {
    /// The height of a transcript.
    static constexpr int endless = 10'000;

    int width = 80;
    int height = 24;

    constexpr bool is_endless() const { return height == endless; }
};

/// How the player wants things drawn.
struct Look {
    bool ascii = false;
    bool colour = false;
    bool compact = false;
    /// What a table of tiles may use, if not the window's width.
    int table_width = 0;
    Window window;

    template <typename Glyphs>
    constexpr Glyphs choose(Glyphs wide, Glyphs plain) const {
        return ascii ? plain : wide;
    }
};

}  // namespace parlour::terminal
