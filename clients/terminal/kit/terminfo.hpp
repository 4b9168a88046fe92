#pragma once

#include <string>

#include "clients/terminal/kit/console.hpp"

namespace parlour::terminal {

struct TerminalDescription {
    Abilities abilities;
    /// Switch to the alternate screen, and back.
    std::string enter_screen;
    std::string leave_screen;
    /// Hide the cursor and report clicks; and undo that.
    std::string enter_frames;
    std::string leave_frames;
};

/// Learns about standard input and output from the environment, the locale and the terminfo database.
TerminalDescription describe_terminal();

}  // namespace parlour::terminal
