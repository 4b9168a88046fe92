#pragma once

#include "engine/session/options.hpp"
#include "players/player.hpp"
#include "protocol/commands.hpp"
#include "protocol/replies.hpp"

namespace parlour::engine {

/// `none` for whatever is not known. With no position, only the rules and the catalogue are. A move
/// that is not legal is an error.
Result<protocol::Response> answer(const protocol::Query& query, const players::Player* player,
                                  const tables::Tablebase* tablebase, const SessionOptions& options,
                                  const Allowance& allowance);

}  // namespace parlour::engine
