#pragma once

#include <span>
#include <string_view>

#include "tools/match/engines/engine.hpp"

namespace parlour::match {

/// An engine that has just been started and configured, and a game in which it is to move.
struct Trial {
    Engine& engine;
    const Referee& game;
    /// How long to wait for what should come at once.
    Milliseconds patience;
};

/// One thing that `check` asks of an engine.
struct Probe {
    enum class Need : std::uint8_t { every_match, timed_match, none };

    std::string_view name;
    Need need;
    Result<void> (*run)(const Trial& trial);
    /// Whether it sends UCI's own lines, which an engine with an adapter of its own is never sent.
    bool is_literal = true;
};

std::span<const Probe> probes();

}  // namespace parlour::match
