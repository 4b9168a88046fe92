#pragma once

#include "engine/session/move_printer.hpp"
#include "players/player.hpp"
#include "protocol/commands.hpp"
#include "protocol/replies.hpp"

namespace parlour::engine {

/// `none` for whatever is not known, which is everything when there is no position.
protocol::Response answer(const protocol::Query& query, const players::Player* player,
                          const tables::Tablebase* tablebase, MovePrinter printer);

}  // namespace parlour::engine
