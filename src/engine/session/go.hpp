#pragma once

#include "engine/session/context.hpp"
#include "engine/session/options.hpp"
#include "engine/session/session_hash.hpp"
#include "engine/session/session_tables.hpp"
#include "players/player.hpp"
#include "protocol/commands.hpp"

namespace parlour::errors {
inline constexpr ErrorCode no_position{"no_position"};
}  // namespace parlour::errors

namespace parlour::engine {

/// The parts of a session that a `go` uses.
struct GoState {
    const players::Player& player;
    const SessionOptions& options;
    protocol::Dialect dialect;
    SessionHash& hash;
    SessionTables& tables;
};

/// Searches, and answers with exactly one `bestmove`.
void run_go(const protocol::Go& go, const GoState& state, const CommandContext& context);

/// Answers a `go` that cannot be searched, so that no GUI is left waiting.
void refuse_go(const Error& error, Outlet& outlet);

}  // namespace parlour::engine
