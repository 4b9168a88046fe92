#pragma once

#include "clients/terminal/desk.hpp"
#include "clients/terminal/exit_status.hpp"
#include "clients/terminal/view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

/// Prints the engine's verdict on each move, the worst mistakes, and a graph of the score. Each move is
/// judged from what its seat could see.
Exit review_record(const Desk& desk, const View& view, const records::Record& record);

}  // namespace parlour::terminal
