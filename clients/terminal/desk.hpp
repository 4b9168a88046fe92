#pragma once

#include <filesystem>

#include "clients/terminal/kit/keyboard.hpp"
#include "clients/terminal/kit/screen.hpp"
#include "clients/terminal/options.hpp"
#include "clients/terminal/play/engine_session.hpp"

namespace parlour::terminal {

/// What every subcommand works with.
struct Desk {
    Console& console;
    Keyboard& keyboard;
    Screen& screen;
    const Options& options;
    protocol::Endpoint engine;
    Result<std::filesystem::path> state_folder;

    /// Whether to fill the window and read keys, rather than print lines and read them.
    bool uses_keys() const {
        return console.abilities().can_pick() && options.pick.value_or(true) && !options.quiet;
    }
};

}  // namespace parlour::terminal
