#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/seat.hpp"

namespace parlour::core {

using Milliseconds = std::chrono::milliseconds;

/// The time since any fixed moment. It never goes back. The core knows no other time, so tests can set it.
using TimeSource = std::function<Milliseconds()>;
Milliseconds steady_time();

/// A longer gap between two calls that poll means that the client was stopped, as by Ctrl-Z. An engine is not
/// blamed for it.
inline constexpr Milliseconds longest_poll_gap{1000};

/// A Fischer clock: a time for the game, and more after each move.
struct TimeControl {
    Milliseconds base{0};
    Milliseconds increment{0};

    /// As people write it, in minutes and then seconds: `5+3`, `0.5+1` or `10`.
    static Result<TimeControl> parse(std::string_view text);
    /// As PGN's `TimeControl` tag has it, in seconds: `300+3`.
    static std::optional<TimeControl> from_tag(std::string_view text);
    std::string tag() const;
};

/// A decimal number of seconds, up to a week.
std::optional<Milliseconds> parse_seconds(std::string_view text);
std::string seconds_text(Milliseconds time);
/// `1:02:03` or `4:58`, rounded up, so that only a fallen flag shows `0:00`.
std::string clock_face(Milliseconds time);

/// Each seat's time. At most one clock runs.
class Clocks {
public:
    Clocks(TimeControl control, std::vector<Milliseconds> times)
        : control_(control), times_(std::move(times)) {}

    const TimeControl& control() const { return control_; }
    std::optional<Seat> running() const { return running_; }
    /// By seat, and never below zero.
    std::vector<Milliseconds> times(Milliseconds now) const;

    void start(Seat seat, Milliseconds now);
    void stop(Milliseconds now);
    /// Stops the clock after a move, adds the increment, and returns that seat's time.
    Milliseconds press(Seat seat, Milliseconds now);
    /// Leaves some of the time that has passed uncounted.
    void excuse(Milliseconds gap, Milliseconds now) { started_at_ = std::min(started_at_ + gap, now); }

private:
    TimeControl control_;
    /// As they were when the running clock was started.
    std::vector<Milliseconds> times_;
    std::optional<Seat> running_;
    Milliseconds started_at_{0};
};

}  // namespace parlour::core
