#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <thread>

namespace parlour::engine {

/// How long a command may keep a thread.
enum class Load : std::uint8_t {
    /// It searches nothing.
    brief,
    /// A level's search with no time limit. It is short, and can wait its turn.
    bounded,
    /// It may go on for ever, or must answer on time, so it gets a thread at once.
    lengthy
};

/// The threads on which sessions carry out their commands. A session that is idle has none, and a crowd of
/// short commands shares a few.
class SessionPool {
public:
    /// It is run with the load that it was given, and returns that with which it wants to go on, if any. A
    /// lengthy one for which the system has no thread is run as `brief`.
    using Job = std::function<std::optional<Load>(Load granted)>;

    explicit SessionPool(int workers)
        : most_of_a_kind_(static_cast<std::size_t>(std::max(2 * workers, 16))) {}
    ~SessionPool();
    SessionPool(const SessionPool&) = delete;
    SessionPool& operator=(const SessionPool&) = delete;

    /// Starts the one thread that always stays. Throws `std::system_error` if the system has none.
    void open();
    /// It begins as `brief`.
    void post(Job job);

    std::size_t threads() const;
    /// The time that jobs have spent in the queues, in all.
    std::chrono::steady_clock::duration waited() const;

private:
    struct Queued {
        Job job;
        std::chrono::steady_clock::time_point since = std::chrono::steady_clock::now();
    };

    // The caller holds the mutex.
    std::optional<Load> next_load() const;
    /// Wakes or starts another thread, if a job could start.
    void dispatch();
    bool try_to_add_thread();
    void add_thread();
    void run_one(Load load, std::unique_lock<std::mutex>& lock);

    void work(std::list<std::thread>::iterator self);

    std::size_t most_of_a_kind_;
    mutable std::mutex mutex_;
    std::condition_variable posted_;
    /// By load.
    std::array<std::deque<Queued>, 3> queues_;
    std::array<std::size_t, 3> running_{};
    std::list<std::thread> threads_;
    /// The last to leave, which the next joins.
    std::thread retired_;
    /// Those that have no job.
    std::size_t free_ = 0;
    bool is_closing_ = false;
    std::chrono::steady_clock::duration waited_{};
};

}  // namespace parlour::engine
