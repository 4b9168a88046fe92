#include "engine/session/session_pool.hpp"

#include <system_error>
#include <utility>

namespace parlour::engine {

SessionPool::~SessionPool() {
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
    }
    posted_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
    if (retired_.joinable()) {
        retired_.join();
    }
}

void SessionPool::open() {
    const std::lock_guard lock(mutex_);
    if (threads_.empty()) {
        add_thread();
    }
}

void SessionPool::post(Job job) {
    const std::lock_guard lock(mutex_);
    queues_[static_cast<std::size_t>(Load::brief)].push_back({std::move(job)});
    dispatch();
}

std::size_t SessionPool::threads() const {
    const std::lock_guard lock(mutex_);
    return threads_.size();
}

std::chrono::steady_clock::duration SessionPool::waited() const {
    const std::lock_guard lock(mutex_);
    return waited_;
}

std::optional<Load> SessionPool::next_load() const {
    for (const Load load : {Load::lengthy, Load::brief, Load::bounded}) {
        const auto kind = static_cast<std::size_t>(load);
        if (!queues_[kind].empty() && (load == Load::lengthy || running_[kind] < most_of_a_kind_)) {
            return load;
        }
    }
    return std::nullopt;
}

// Each thread that takes a job calls this in turn, so one is enough.
void SessionPool::dispatch() {
    if (next_load() && (free_ > 0 || try_to_add_thread())) {
        posted_.notify_one();
    }
}

bool SessionPool::try_to_add_thread() try {
    add_thread();
    return true;
} catch (const std::system_error& /*refusal*/) {
    return false;
}

void SessionPool::add_thread() {
    std::list<std::thread> added(1);
    added.front() = std::thread(&SessionPool::work, this, added.begin());
    threads_.splice(threads_.end(), added);
    ++free_;
}

void SessionPool::run_one(Load load, std::unique_lock<std::mutex>& lock) {
    std::deque<Queued>& queue = queues_[static_cast<std::size_t>(load)];
    Job job = std::move(queue.front().job);
    waited_ += std::chrono::steady_clock::now() - queue.front().since;
    queue.pop_front();
    --free_;
    // The last thread that is not held up must stay so, or no other session would be heard.
    const bool is_last = threads_.size() - running_[static_cast<std::size_t>(Load::lengthy)] == 1;
    const Load granted = load == Load::lengthy && is_last && !try_to_add_thread() ? Load::brief : load;
    ++running_[static_cast<std::size_t>(granted)];
    dispatch();
    lock.unlock();
    const std::optional<Load> wanted = job(granted);
    lock.lock();
    --running_[static_cast<std::size_t>(granted)];
    ++free_;
    if (wanted) {
        queues_[static_cast<std::size_t>(*wanted)].push_back({std::move(job)});
    }
}

void SessionPool::work(std::list<std::thread>::iterator self) {
    constexpr std::chrono::seconds longest_idle{2};
    std::unique_lock lock(mutex_);
    while (!is_closing_) {
        if (const std::optional<Load> load = next_load()) {
            run_one(*load, lock);
        } else if (free_ == 1) {
            posted_.wait(lock);
        } else if (!posted_.wait_for(lock, longest_idle, [this] { return is_closing_ || next_load(); }) &&
                   free_ > 1) {
            --free_;
            std::thread earlier = std::exchange(retired_, std::move(*self));
            threads_.erase(self);
            lock.unlock();
            if (earlier.joinable()) {
                earlier.join();
            }
            return;
        }
    }
}

}  // namespace parlour::engine
