#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>

#include "search/limits.hpp"
#include "search/permits.hpp"

namespace parlour::search {

/// The clock, the node count and the stop signal of one search, shared by its threads and its owner.
class Control {
public:
    /// `heartbeat` is called on the search's first thread, often enough for a line a second.
    explicit Control(const Limits& limits, PermitPool* permits = nullptr,
                     std::function<void()> heartbeat = {});

    // For the owner, from any thread.

    void stop();
    /// Acts as `stop` that much later, at the latest.
    void stop_within(Duration time);
    bool is_stopped() const { return is_stopped_; }
    /// Ends pondering, and starts the mover's clock.
    void ponderhit();
    /// Whether only `stop` or `ponderhit` can bring the answer.
    bool is_open_ended() const { return limits_.infinite || is_pondering_; }
    /// After the search: waits for as long as the answer must be held.
    void hold();

    // For the search.

    const Limits& limits() const { return limits_; }
    Duration elapsed() const;
    Nodes nodes() const { return nodes_.load(std::memory_order_relaxed); }
    Nodes table_hits() const { return table_hits_.load(std::memory_order_relaxed); }
    void count_table_hits(Nodes hits) { table_hits_.fetch_add(hits, std::memory_order_relaxed); }
    /// Whether to go on at a natural break. An unsettled search may ask for over 100% of its usual time.
    bool has_time_to_go_on(int percent = 100) const;
    /// Ends the work of every thread. The answer may still be held.
    void halt() { halt_.request_stop(); }
    bool is_halted() const { return halt_.stop_requested(); }

private:
    friend class Pacer;

    /// When the search is cut off; the far future if never.
    Clock::time_point deadline() const;
    /// The latest that a waiting thread may sleep until.
    Clock::time_point next_check(Clock::time_point now) const;
    void beat_if_due(Clock::time_point now);
    /// The time that its threads have had, by which the `PermitPool` ranks it.
    Duration service() const;
    void count_service(Duration turn) { served_ += turn.count(); }

    Limits limits_;
    std::optional<TimeBudget> budget_;
    PermitPool* permits_;
    std::function<void()> heartbeat_;

    Clock::time_point started_ = Clock::now();
    std::atomic<Clock::time_point> clock_started_ = started_;
    std::atomic<Clock::time_point> latest_;
    std::atomic<Clock::time_point> next_beat_;
    std::atomic<bool> is_pondering_;
    std::stop_source halt_;

    std::mutex mutex_;
    std::condition_variable released_;
    std::atomic<bool> is_stopped_ = false;

    std::atomic<Duration::rep> served_ = 0;
    std::atomic<Nodes> nodes_ = 0;
    std::atomic<Nodes> table_hits_ = 0;
};

}  // namespace parlour::search
