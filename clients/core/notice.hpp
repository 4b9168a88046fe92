#pragma once

#include <cstdint>
#include <string>

namespace parlour::core {

/// Something to tell the people at the table, other than a move.
struct Notice {
    enum class Kind : std::uint8_t { news, aside, warning, hint, unsaved };

    Kind kind;
    /// Whole sentences. For a hint it is the move, and for `unsaved` the cause.
    std::string text;
    /// For a hint: why, as a clause whose subject is the move. It may be empty.
    std::string reason;
};

}  // namespace parlour::core
