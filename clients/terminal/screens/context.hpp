#pragma once

#include "clients/core/game_session.hpp"
#include "clients/terminal/kit/keyboard.hpp"
#include "clients/terminal/kit/screen.hpp"
#include "clients/terminal/view/client_options.hpp"

namespace parlour::terminal {

/// What every subcommand works with.
struct Context {
    Console& console;
    Keyboard& keyboard;
    Screen& screen;
    const ClientOptions& options;
    core::Services services;
    /// Whether the command is `review`, to which `--level` and `--movetime` then apply.
    bool is_reviewing = false;

    /// Whether to fill the window and read keys, rather than print lines and read them.
    bool uses_keys() const {
        return console.abilities().can_pick() && options.pick.value_or(true) && !options.quiet;
    }
};

}  // namespace parlour::terminal
