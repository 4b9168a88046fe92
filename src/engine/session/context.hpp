#pragma once

#include "engine/session/host.hpp"
#include "engine/session/inbox.hpp"
#include "engine/session/outlet.hpp"

namespace parlour::engine {

/// What a command has to work with, beside the session's own state.
struct CommandContext {
    Host& host;
    Inbox& inbox;
    Outlet& outlet;
};

}  // namespace parlour::engine
