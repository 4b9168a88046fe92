#pragma once

#include <string_view>

namespace parlour::engine {

/// One line on standard error, after the time in UTC. It is dropped if nobody is reading them, since a full
/// pipe would stop the daemon.
void log_line(std::string_view text);

}  // namespace parlour::engine
