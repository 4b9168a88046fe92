#pragma once

#include "engine/session/context.hpp"
#include "engine/session/options.hpp"

// The commands that count nodes, to check the search and the rules.
namespace parlour::engine {

/// Searches the game's fixed positions. No other option changes the count.
void run_bench(const SessionOptions& options, const CommandContext& context);

void run_perft(int depth, const players::Player& player, MovePrinter printer, const CommandContext& context);

}  // namespace parlour::engine
