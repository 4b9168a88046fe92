#include "search/control.hpp"

#include <algorithm>
#include <utility>

namespace parlour::search {
namespace {
constexpr std::chrono::milliseconds heartbeat_interval{800};
}  // namespace

Control::Control(const Limits& limits, PermitPool* permits, std::function<void()> heartbeat)
    : limits_(limits),
      budget_(limits.clock ? std::optional(budget_for(*limits.clock)) : std::nullopt),
      permits_(permits),
      heartbeat_(std::move(heartbeat)),
      latest_(limits.ceiling ? started_ + *limits.ceiling : Clock::time_point::max()),
      next_beat_(started_ + heartbeat_interval),
      is_pondering_(limits.ponder) {}

void Control::stop() {
    halt();
    const std::lock_guard lock(mutex_);
    is_stopped_ = true;
    released_.notify_all();
}

void Control::stop_within(Duration time) {
    latest_ = std::min(latest_.load(), Clock::now() + time);
}

void Control::ponderhit() {
    const std::lock_guard lock(mutex_);
    if (is_pondering_) {
        clock_started_ = Clock::now();
        is_pondering_ = false;
        released_.notify_all();
    }
}

void Control::hold() {
    while (Clock::now() < latest_.load()) {
        beat_if_due(Clock::now());
        std::unique_lock lock(mutex_);
        if (released_.wait_until(lock, std::min(latest_.load(), next_beat_.load()),
                                 [this] { return is_stopped_ || !is_open_ended(); })) {
            return;
        }
    }
}

Duration Control::elapsed() const {
    return std::chrono::duration_cast<Duration>(Clock::now() - started_);
}

bool Control::has_time_to_go_on(int percent) const {
    if (is_halted()) {
        return false;
    }
    return !budget_ || is_pondering_ ||
           Clock::now() < clock_started_.load() + budget_->target * percent / 100;
}

Clock::time_point Control::deadline() const {
    Clock::time_point earliest = latest_;
    if (is_pondering_) {
        return earliest;
    }
    if (limits_.move_time) {
        earliest = std::min(earliest, clock_started_.load() + *limits_.move_time);
    }
    return budget_ ? std::min(earliest, clock_started_.load() + budget_->most) : earliest;
}

Clock::time_point Control::next_check(Clock::time_point now) const {
    // A ponderhit brings a deadline without waking anyone.
    constexpr std::chrono::milliseconds ponder_poll{10};
    const Clock::time_point beat = std::max(next_beat_.load(), now + ponder_poll);
    return std::min(deadline(), is_pondering_ ? now + ponder_poll : beat);
}

Duration Control::service() const {
    // Nobody is waiting for an infinite search's move, so even a new one goes behind the short searches.
    constexpr Duration handicap = std::chrono::seconds(1);
    return Duration(served_.load()) + (is_open_ended() ? handicap : Duration());
}

void Control::beat_if_due(Clock::time_point now) {
    if (now >= next_beat_.load()) {
        next_beat_ = now + heartbeat_interval;
        if (heartbeat_) {
            heartbeat_();
        }
    }
}

}  // namespace parlour::search
