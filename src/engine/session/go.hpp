#pragma once

#include <optional>

#include "engine/session/context.hpp"
#include "engine/session/options.hpp"
#include "players/player.hpp"
#include "protocol/commands.hpp"

namespace parlour::errors {
inline constexpr ErrorCode no_position{"no_position"};
}  // namespace parlour::errors

namespace parlour::engine {

/// What a session keeps from one full-strength search to the next.
struct Recollection {
    std::optional<search::HashMemory> memory;
    unsigned searches = 0;

    void forget() {
        memory.reset();
        searches = 0;
    }
};

/// The state that a `go` finds.
struct Sitting {
    const players::Player& player;
    const Options& options;
    protocol::Dialect dialect;
    Recollection& recollection;
};

/// Searches, and answers with exactly one `bestmove`.
void run_go(const protocol::Go& go, const Sitting& sitting, const Context& context);

/// Answers a `go` that cannot be searched, so that no GUI is left waiting.
void refuse_go(const Error& error, Outlet& outlet);

}  // namespace parlour::engine
