#pragma once

#include <cstdint>
#include <string>

namespace parlour::core {

/// Something to tell the people at the table, other than a move.
struct Notice {
    enum class Kind : std::uint8_t { news, aside, warning, hint };

    Kind kind;
    /// Whole sentences; or, for a hint, the move.
    std::string text;
    /// For a hint: why, as a clause whose subject is the move. It may be empty.
    std::string reason;
};

}  // namespace parlour::core
