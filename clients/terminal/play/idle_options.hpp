#pragma once

#include "clients/terminal/desk.hpp"
#include "clients/terminal/play/engines.hpp"

namespace parlour::terminal {

/// Says so if `--level` or `--movetime` does nothing. They are not refused, since that depends on the engine,
/// and on a level that the player may yet change.
void warn_of_idle_options(const Desk& desk, const Engines& engines, bool uses_max);

}  // namespace parlour::terminal
