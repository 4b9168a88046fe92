#pragma once

#include "clients/web/server/app/command_line.hpp"

namespace parlour::web {

/// Says where it listens, and serves until a signal stops it.
Result<void> serve(const ServerOptions& options);

}  // namespace parlour::web
