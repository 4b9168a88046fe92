#include "engine/session/inbox.hpp"

#include <utility>

namespace parlour::engine {
namespace {

using protocol::Word;

/// The answer to a line that changes nothing, and so need not wait for a search, nor end one.
std::optional<protocol::Reply> prompt_answer(const protocol::Command& command) {
    if (is_word(command, Word::isready)) {
        return protocol::Done::readyok;
    }
    // A real command with bad arguments waits its turn, as it would have with good ones.
    const auto* const malformed = std::get_if<protocol::Malformed>(&command);
    if (malformed != nullptr && malformed->intent == protocol::Malformed::Intent::other &&
        malformed->error.code != errors::bad_argument) {
        return protocol::Complaint::of(malformed->error);
    }
    return std::nullopt;
}

}  // namespace

void Inbox::post(protocol::Command command, std::size_t size) {
    const std::lock_guard lock(mutex_);
    // There is no debug mode and nothing to register, and neither may end a search.
    if (is_closed_ || is_word(command, Word::debug) || is_word(command, Word::registration)) {
        return;
    }
    if (is_word(command, Word::stop)) {
        raise(&Signals::stop);
    } else if (is_word(command, Word::ponderhit)) {
        raise(&Signals::ponderhit);
    } else if (is_word(command, Word::quit)) {
        has_quit_ = is_closed_ = true;
    } else {
        queue_.push_back({std::move(command), size});
        queued_size_ += size;
    }
    deliver();
    call_for_work();
}

void Inbox::close() {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    deliver();
    call_for_work();
}

void Inbox::interrupt() {
    {
        const std::lock_guard lock(mutex_);
        raise(&Signals::stop);
    }
    close();
}

void Inbox::abandon() {
    {
        const std::lock_guard lock(mutex_);
        queue_.clear();
        queued_size_ = 0;
    }
    interrupt();
}

bool Inbox::is_closed() const {
    const std::lock_guard lock(mutex_);
    return is_closed_;
}

bool Inbox::is_full() const {
    const std::lock_guard lock(mutex_);
    return is_over_limit();
}

bool Inbox::is_idle() const {
    const std::lock_guard lock(mutex_);
    return !is_busy_ && queue_.empty();
}

Inbox::Next Inbox::next() {
    const std::lock_guard lock(mutex_);
    is_busy_ = false;
    deliver();
    if (queue_.empty()) {
        has_worker_ = is_closed_;
        return {.is_end = is_closed_};
    }
    Waiting waiting = pop();
    is_busy_ = true;
    present_signals_ = waiting.signals;
    present_arrival_ = waiting.arrival;
    return {std::move(waiting.command)};
}

void Inbox::call_for_work() {
    if ((!queue_.empty() || is_closed_) && !std::exchange(has_worker_, true)) {
        call_worker_();
    }
}

Inbox::Watch::Watch(Inbox& inbox, search::Control& control, Work work) : inbox_(inbox) {
    const std::lock_guard lock(inbox_.mutex_);
    inbox_.control_ = &control;
    inbox_.work_ = work;
    inbox_.deliver();
}

Inbox::Watch::~Watch() {
    const std::lock_guard lock(inbox_.mutex_);
    inbox_.control_ = nullptr;
}

void Inbox::raise(bool Signals::*signal) {
    present_signals_.*signal = true;
    for (Waiting& waiting : queue_) {
        waiting.signals.*signal = true;
    }
}

/// Answers what need not wait for the worker, and passes signals to the search. Called after every change.
void Inbox::deliver() {
    while (!queue_.empty() && (!is_busy_ || control_ != nullptr)) {
        const auto answer = prompt_answer(queue_.front().command);
        if (!answer) {
            break;
        }
        outlet_.say(*answer);
        pop();
    }
    if (control_ == nullptr) {
        return;
    }
    if (present_signals_.ponderhit) {
        control_->ponderhit();
    }
    const bool is_in_the_way = control_->is_open_ended() && (is_closed_ || !queue_.empty());
    if (present_signals_.stop || is_in_the_way || (has_quit_ && work_ == Work::search)) {
        control_->stop();
    } else if (has_quit_ && work_ == Work::perft) {
        control_->stop_within(std::chrono::seconds(1));
    }
}

Inbox::Waiting Inbox::pop() {
    const bool was_full = is_over_limit();
    Waiting waiting = std::move(queue_.front());
    queue_.pop_front();
    queued_size_ -= waiting.size;
    if (was_full && !is_over_limit()) {
        outlet_.wake();
    }
    return waiting;
}

bool Inbox::is_over_limit() const {
    constexpr std::size_t most_commands = 1024;
    constexpr std::size_t most_bytes = std::size_t{1} << 20;
    return queue_.size() >= most_commands || queued_size_ > most_bytes;
}

}  // namespace parlour::engine
