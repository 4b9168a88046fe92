#pragma once

#include "engine/session/context.hpp"
#include "players/registry.hpp"

// The commands that count nodes, to check the search and the rules.
namespace parlour::engine {

/// Searches a game's fixed positions, whatever the options are.
void run_bench(const players::PlayerType& game, const Context& context);

void run_perft(int depth, const players::Player& player, const Context& context);

}  // namespace parlour::engine
