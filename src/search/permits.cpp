#include "search/permits.hpp"

namespace parlour::search {

PermitPool::Ticket::Ticket(PermitPool& pool) : pool_(pool) {
    const std::lock_guard lock(pool_.mutex_);
    if (pool_.free_ > 0) {
        --pool_.free_;
        is_granted_ = true;
    } else {
        pool_.queue_.push_back(this);
        pool_.is_wanted_ = true;
    }
}

PermitPool::Ticket::~Ticket() {
    const std::lock_guard lock(pool_.mutex_);
    if (!is_granted_) {
        std::erase(pool_.queue_, this);
    } else if (pool_.queue_.empty()) {
        ++pool_.free_;
    } else {
        Ticket& next = *pool_.queue_.front();
        pool_.queue_.pop_front();
        next.is_granted_ = true;
        next.granted_.notify_one();
    }
    pool_.is_wanted_ = !pool_.queue_.empty();
}

bool PermitPool::Ticket::wait_until(Clock::time_point time, const std::stop_token& stop) {
    std::unique_lock lock(pool_.mutex_);
    return granted_.wait_until(lock, stop, time, [this] { return is_granted_; });
}

}  // namespace parlour::search
