#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <vector>

#include "search/limits.hpp"

namespace parlour::search {

/// Lets only so many threads search at once. A permit passes to the search that has had least time (least
/// attained service), so a short search is quick beside any number of long ones. Every fourth turn goes to
/// the thread that has waited longest, so a long search never starves.
class PermitPool {
public:
    explicit PermitPool(int permits) : free_(permits) {}

    /// Whether any thread is waiting.
    bool is_wanted() const { return is_wanted_.load(std::memory_order_relaxed); }

    /// The time that threads have spent waiting, in all.
    Clock::duration waited() const;

    /// A place in the queue, and then a permit. Either is given up when it is destroyed.
    class Ticket {
    public:
        /// `served` is the time that its search has had.
        Ticket(PermitPool& pool, Duration served);
        ~Ticket();
        Ticket(const Ticket&) = delete;
        Ticket& operator=(const Ticket&) = delete;

        /// Whether the permit came before the time ran out or a stop was asked for.
        bool wait_until(Clock::time_point time, const std::stop_token& stop);
        /// Gives up the permit and queues for the next turn, which may be its own.
        void requeue(Duration served);

    private:
        friend class PermitPool;

        PermitPool& pool_;
        Duration served_;
        std::condition_variable_any granted_;
        bool is_granted_ = false;
    };

private:
    /// The caller holds the mutex.
    void grant_free_permit();

    mutable std::mutex mutex_;
    Clock::duration waited_{};
    int free_;
    unsigned turns_ = 0;
    /// In the order of asking.
    std::vector<Ticket*> queue_;
    std::atomic<bool> is_wanted_ = false;
};

}  // namespace parlour::search
