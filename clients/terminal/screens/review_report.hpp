#pragma once

#include "clients/terminal/screens/context.hpp"
#include "clients/terminal/screens/exit_status.hpp"
#include "clients/terminal/view/game_view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

/// Prints the engine's verdict on each move, the worst mistakes, and a graph of the score. Each move is
/// judged from what its seat could see.
Exit review_record(const Context& context, const GameView& view, const records::Record& record);

}  // namespace parlour::terminal
