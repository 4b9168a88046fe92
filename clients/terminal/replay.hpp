#pragma once

#include "clients/terminal/desk.hpp"
#include "clients/terminal/view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

/// Shows a record a move at a time: forwards and back on a terminal, and from first to last off one.
void replay_record(const Desk& desk, const View& view, const records::Record& record);

}  // namespace parlour::terminal
