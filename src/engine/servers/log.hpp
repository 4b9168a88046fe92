#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlour::engine {

/// Each has all that those before it have.
enum class LogLevel : std::uint8_t {
    /// What keeps the daemon from its work.
    error,
    /// Clients that are dismissed or dropped.
    warning,
    /// Every connection.
    info,
    /// Every search, and every error that a client is sent.
    debug
};

inline constexpr auto log_level_names =
    std::to_array<std::string_view>({"error", "warning", "info", "debug"});

struct Log {
    LogLevel level = LogLevel::info;

    /// One line on standard error, after the time in UTC. It is dropped if nobody is reading them, since a
    /// full pipe would stop the daemon.
    void write(LogLevel of, std::string_view text) const;
};

}  // namespace parlour::engine
