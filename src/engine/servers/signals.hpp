#pragma once

#include <vector>

#include "system/descriptor.hpp"

namespace parlour::engine {

/// Those that end each search with its `bestmove`, and then the program: SIGINT, SIGTERM and, unless it is
/// ignored as under `nohup`, SIGHUP.
std::vector<int> stop_signals();

/// Blocks the stop signals, in this thread and those it starts, and ignores SIGPIPE. The descriptor becomes
/// readable, and stays so, when one arrives.
Descriptor catch_signals();

}  // namespace parlour::engine
