#include "search/pacer.hpp"

#include <algorithm>
#include <utility>

namespace parlour::search {

Pacer::Pacer(Control& control, Role role, Nodes budget) : control_(control), role_(role), budget_(budget) {
    take_turn();
}

void Pacer::publish() {
    control_.nodes_.fetch_add(allowed_ - left_, std::memory_order_relaxed);
    budget_ -= allowed_ - left_;
    allowed_ = left_;
    control_.count_table_hits(std::exchange(table_hits_, 0));
}

bool Pacer::check() {
    constexpr std::chrono::microseconds check_interval{100};
    constexpr std::chrono::milliseconds turn_length{1};
    constexpr Nodes longest_stride = 4096;

    publish();
    if (control_.is_halted()) {
        return false;
    }
    const Clock::time_point now = Clock::now();
    const bool was_quick = now - last_check_ < check_interval;
    stride_ = was_quick ? std::min(stride_ + stride_ / 16 + 1, longest_stride) : stride_ / 2 + 1;
    last_check_ = now;
    const Nodes unspent =
        control_.limits().nodes.value_or(std::numeric_limits<Nodes>::max()) - control_.nodes();
    if (unspent <= 0) {
        control_.halt();
    }
    keep_time(now);
    if (!control_.is_halted() && ticket_ && now - turn_began_ >= turn_length &&
        control_.permits_->is_wanted()) {
        take_turn();
    }
    if (control_.is_halted() || budget_ <= 0) {
        return false;
    }
    allowed_ = left_ = std::min({stride_, unspent, budget_});
    return true;
}

void Pacer::keep_time(Clock::time_point now) {
    if (now >= control_.deadline()) {
        control_.halt();
    } else if (role_ == Role::main) {
        control_.beat_if_due(now);
    }
}

void Pacer::take_turn() {
    if (control_.permits_ != nullptr) {
        if (ticket_) {
            control_.count_service(std::chrono::duration_cast<Duration>(last_check_ - turn_began_));
            ticket_->requeue(control_.service());
        } else {
            ticket_.emplace(*control_.permits_, control_.service());
        }
        while (!ticket_->wait_until(control_.next_check(Clock::now()), control_.halt_.get_token()) &&
               !control_.is_halted()) {
            keep_time(Clock::now());
        }
    }
    last_check_ = turn_began_ = Clock::now();
}

}  // namespace parlour::search
