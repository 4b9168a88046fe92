#include "search/permits.hpp"

#include <algorithm>
#include <utility>

namespace parlour::search {

void PermitPool::grant_free_permit() {
    constexpr unsigned turns_per_round = 4;
    if (free_ > 0 && !queue_.empty()) {
        const auto next = ++turns_ % turns_per_round == 0
                              ? queue_.begin()
                              : std::ranges::min_element(queue_, {}, &Ticket::served_);
        (*next)->is_granted_ = true;
        (*next)->granted_.notify_one();
        queue_.erase(next);
        --free_;
    }
    is_wanted_ = !queue_.empty();
}

Clock::duration PermitPool::waited() const {
    const std::lock_guard lock(mutex_);
    return waited_;
}

PermitPool::Ticket::Ticket(PermitPool& pool, Duration served) : pool_(pool), served_(served) {
    const std::lock_guard lock(pool_.mutex_);
    pool_.queue_.push_back(this);
    pool_.grant_free_permit();
}

PermitPool::Ticket::~Ticket() {
    const std::lock_guard lock(pool_.mutex_);
    std::erase(pool_.queue_, this);
    pool_.free_ += is_granted_ ? 1 : 0;
    pool_.grant_free_permit();
}

bool PermitPool::Ticket::wait_until(Clock::time_point time, const std::stop_token& stop) {
    std::unique_lock lock(pool_.mutex_);
    if (!is_granted_) {
        const Clock::time_point began = Clock::now();
        granted_.wait_until(lock, stop, time, [this] { return is_granted_; });
        pool_.waited_ += Clock::now() - began;
    }
    return is_granted_;
}

void PermitPool::Ticket::requeue(Duration served) {
    const std::lock_guard lock(pool_.mutex_);
    served_ = served;
    if (std::exchange(is_granted_, false)) {
        ++pool_.free_;
        pool_.queue_.push_back(this);
        pool_.grant_free_permit();
    }
}

}  // namespace parlour::search
