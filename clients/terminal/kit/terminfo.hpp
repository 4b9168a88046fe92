#pragma once

#include <string>

#include "clients/terminal/kit/console.hpp"

namespace parlour::terminal {

struct TerminalDescription {
    Abilities abilities;
    /// Switch to the spare screen, hide the cursor and report clicks; and undo all that.
    std::string enter;
    std::string leave;
};

/// Learns about standard input and output from the environment, the locale and the terminfo database.
TerminalDescription describe_terminal();

}  // namespace parlour::terminal
