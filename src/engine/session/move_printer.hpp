#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour::engine {

/// Prints moves as the options `PlainMoves` and `CompactMoves` ask.
struct MovePrinter {
    bool is_plain = false;
    bool is_compact = false;

    /// One move, or several with spaces between.
    std::string moves(std::string_view text) const;
    std::vector<std::string> pv(const std::vector<std::string>& line) const;
    /// The words of a `position` command, of which only those after `moves` change.
    std::string position(std::string_view words) const;
};

}  // namespace parlour::engine
