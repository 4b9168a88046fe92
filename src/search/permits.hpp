#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>

#include "search/limits.hpp"

namespace parlour::search {

/// Lets only so many threads search at once. Permits go round in the order of asking, so none starves.
class PermitPool {
public:
    explicit PermitPool(int permits) : free_(permits) {}

    /// Whether any thread is waiting.
    bool is_wanted() const { return is_wanted_.load(std::memory_order_relaxed); }

    /// A place in the queue, and then a permit. Either is given up when it is destroyed.
    class Ticket {
    public:
        explicit Ticket(PermitPool& pool);
        ~Ticket();
        Ticket(const Ticket&) = delete;
        Ticket& operator=(const Ticket&) = delete;

        /// Whether the permit came before the time ran out or a stop was asked for.
        bool wait_until(Clock::time_point time, const std::stop_token& stop);

    private:
        PermitPool& pool_;
        std::condition_variable_any granted_;
        bool is_granted_ = false;
    };

private:
    std::mutex mutex_;
    int free_;
    std::deque<Ticket*> queue_;
    std::atomic<bool> is_wanted_ = false;
};

}  // namespace parlour::search
