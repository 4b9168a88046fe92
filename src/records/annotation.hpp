#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace parlour::records {

struct Variation;

/// What a record says about one move.
struct Annotation {
    /// PGN's numeric annotation glyphs. 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    std::vector<std::uint8_t> nags;
    /// Without its braces, such as `[%clk 0:04:58] too slow`. A move's comments are read as one, and a
    /// variation that cannot be played is read as part of it. Any text is safe to write.
    std::string comment;
    /// Lines that could have been played in place of this move. To go on from the last move of a line, a
    /// variation begins by repeating it.
    std::vector<Variation> variations;

    friend bool operator==(const Annotation&, const Annotation&) = default;
};

/// By ply: 1 is a line's first move, and 0 is what stands before it. Ply 0 has variations only in a game
/// with no moves, and they begin at its start. The writer ignores plies beyond the last move.
using Annotations = std::map<std::size_t, Annotation>;

struct Variation {
    /// As the referee writes them. Those that were read are legal, and there is at least one.
    std::vector<std::string> moves;
    /// Plies count from this variation's own first move.
    Annotations annotations;

    friend bool operator==(const Variation&, const Variation&) = default;
};

}  // namespace parlour::records
