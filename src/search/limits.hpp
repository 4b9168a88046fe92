#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace parlour::search {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::microseconds;
using Nodes = std::int64_t;

Nodes per_second(Nodes nodes, Duration time);

/// The mover's clock.
struct TimeControl {
    Duration remaining{};
    Duration increment{};
    std::optional<int> moves_to_go;
    /// What a move loses on its way to the referee.
    Duration overhead{};
};

/// The first of these that is reached ends a search.
struct Limits {
    std::optional<int> depth;
    std::optional<Nodes> nodes;
    /// Look for a forced win in this many plies.
    std::optional<int> mate_plies;
    std::optional<Duration> move_time;
    std::optional<TimeControl> clock;
    /// The answer is held until `stop`.
    bool infinite = false;
    /// No time is counted, and the answer is held, until `ponderhit`.
    bool ponder = false;
    /// A daemon's bound, which ends infinite searches too.
    std::optional<Duration> ceiling;

    /// The lesser of `depth` and `mate_plies`.
    std::optional<int> plies() const {
        return depth && (!mate_plies || *depth < *mate_plies) ? depth : mate_plies;
    }
};

/// A move's share of the clock.
struct TimeBudget {
    /// No new iteration begins after this.
    Duration target;
    /// The search is cut off here.
    Duration most;
};

TimeBudget budget_for(const TimeControl& clock);

}  // namespace parlour::search
