#pragma once

#include "clients/terminal/screens/context.hpp"
#include "clients/terminal/view/game_view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

/// Shows a record a move at a time: forwards and back on a terminal, and from first to last off one.
void replay_record(const Context& context, const GameView& view, const records::Record& record);

}  // namespace parlour::terminal
