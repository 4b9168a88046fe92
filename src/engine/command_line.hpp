#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "engine/servers/tcp.hpp"
#include "engine/session/options.hpp"
#include "protocol/commands.hpp"

namespace parlour::engine {

/// What the program was asked to do.
struct Invocation {
    enum class Mode : std::uint8_t { print, stdio, bench, listen, connect };

    Mode mode = Mode::stdio;
    /// For `--help` and `--version`.
    std::string text;
    Allowance allowance;
    SessionOptions options{allowance};
    /// `--game` and each `--option`, for a daemon at the other end.
    std::vector<protocol::SetOption> option_commands;
    /// With `--connect`, only its address and token.
    DaemonSettings daemon;
};

Result<Invocation> read_command_line(const std::vector<std::string>& arguments);

}  // namespace parlour::engine
