#include "engine/servers/outbox.hpp"

#include <utility>

namespace parlour::engine {
namespace {
constexpr std::size_t backed_up_size = std::size_t{64} << 10;
constexpr std::size_t overflow_size = std::size_t{4} << 20;
}  // namespace

void Outbox::write(std::string_view lines) {
    const std::lock_guard lock(mutex_);
    has_overflowed_ = has_overflowed_ || bytes_.size() > overflow_size;
    if (!is_discarding_ && !has_overflowed_) {
        bytes_ += lines;
    }
    alert_once();
}

void Outbox::wait_for_room() {
    std::unique_lock lock(mutex_);
    drained_.wait(lock, [this] { return bytes_.size() < backed_up_size; });
}

void Outbox::wake() {
    const std::lock_guard lock(mutex_);
    alert_once();
}

void Outbox::note_error(const protocol::Complaint& complaint) {
    witness_.metrics.count_error(complaint.code);
    // The sentence may quote a client's line, and so its tiles or its token.
    witness_.log.write(LogLevel::debug, fmt::format("{} error {}", witness_.client, complaint.code));
}

void Outbox::note_search(const SearchSummary& search) {
    witness_.metrics.count_search(search);
    witness_.log.write(LogLevel::debug, fmt::format("{} searched {}: {} nodes in {:.1f} ms", witness_.client,
                                                    search.game, search.nodes, 1000 * search.time.count()));
}

void Outbox::take(const std::function<std::size_t(std::string_view)>& send) {
    const std::lock_guard lock(mutex_);
    is_alerted_ = false;
    if (!bytes_.empty()) {
        bytes_.erase(0, send(bytes_));
        drained_.notify_one();
    }
}

void Outbox::discard() {
    const std::lock_guard lock(mutex_);
    is_discarding_ = true;
    bytes_.clear();
    drained_.notify_one();
}

bool Outbox::is_empty() const {
    const std::lock_guard lock(mutex_);
    return bytes_.empty();
}

bool Outbox::is_backed_up() const {
    const std::lock_guard lock(mutex_);
    return bytes_.size() >= backed_up_size;
}

bool Outbox::has_overflowed() const {
    const std::lock_guard lock(mutex_);
    return has_overflowed_;
}

void Outbox::alert_once() {
    if (!std::exchange(is_alerted_, true)) {
        alert_();
    }
}

}  // namespace parlour::engine
