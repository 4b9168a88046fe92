#pragma once

#include "clients/terminal/screens/context.hpp"

// These say so if `--level` or `--movetime` does nothing. They are not refused, since that depends on the
// engine, and on a level that the player may yet change.
namespace parlour::terminal {

void warn_of_idle_options(const Context& context, const core::GameSession& session);
void warn_of_idle_options(const Context& context, const core::EngineSeats& engines, bool uses_max);

}  // namespace parlour::terminal
