#pragma once

#include <span>
#include <string_view>

#include "tools/match/engines/engine.hpp"

namespace parlour::match {

/// An engine that has just been started and configured, and a game in which it is to move.
struct CheckSession {
    Engine& engine;
    const Referee& game;
    /// How long to wait for what should come at once.
    Milliseconds patience;
};

/// One thing that `check` asks of an engine.
struct ProtocolCheck {
    enum class Need : std::uint8_t { every_match, timed_match, none };

    std::string_view name;
    Need need;
    Result<void> (*run)(const CheckSession& session);
    /// Whether it sends raw UCI lines. Such a check is skipped for an engine that has an adapter of its own.
    bool is_literal = true;
};

std::span<const ProtocolCheck> protocol_checks();

}  // namespace parlour::match
