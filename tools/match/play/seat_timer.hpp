#pragma once

#include <algorithm>
#include <chrono>

#include "protocol/commands.hpp"
#include "tools/match/plan/entrant.hpp"

namespace parlour::match {

/// One seat's time through a game.
class SeatTimer {
public:
    using Duration = std::chrono::steady_clock::duration;

    explicit SeatTimer(const Limits& limits)
        : limits_(limits), left_(limits.clock ? limits.clock->time : Milliseconds{}) {}

    /// The longest that the next move may take.
    Duration allowance() const {
        if (limits_.clock) {
            return left_ + limits_.margin;
        }
        return limits_.move_time ? *limits_.move_time + limits_.margin : limits_.timeout;
    }

    /// Takes a move's time off the clock. False if it was too long. `extra` stretches a move time, not a
    /// clock.
    bool spend(Duration used, Duration extra = {}) {
        if (limits_.is_timed() && used > allowance() + (limits_.clock ? Duration{} : extra)) {
            return false;
        }
        if (const auto& clock = limits_.clock) {
            left_ = std::max(left_ - used, Duration{}) + clock->increment;
            if (++moves_made_ == clock->moves) {
                moves_made_ = 0;
                left_ += clock->time;
            }
        }
        return true;
    }

    protocol::SeatClock reading() const {
        if (!limits_.clock) {
            return {};
        }
        const Milliseconds increment = limits_.clock->increment;
        return {std::chrono::floor<Milliseconds>(left_),
                increment.count() > 0 ? std::optional(increment) : std::nullopt};
    }

    /// This seat's `go`, without the clocks.
    protocol::Go go() const {
        protocol::Go go{.depth = limits_.depth, .nodes = limits_.nodes, .move_time = limits_.move_time};
        if (limits_.clock && limits_.clock->moves > 0) {
            go.moves_to_go = limits_.clock->moves - moves_made_;
        }
        return go;
    }

    bool is_timed() const { return limits_.is_timed(); }

private:
    Limits limits_;
    Duration left_;
    int moves_made_ = 0;
};

}  // namespace parlour::match
