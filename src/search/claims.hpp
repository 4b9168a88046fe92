#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace parlour::search {

/// The positions that the threads of a search are working on, so that each can first try other moves and
/// then find the result in the hash table (ABDADA). A claim that is lost costs only time.
class Claims {
public:
    using Slot = std::atomic<std::uint64_t>;

    Slot& slot_of(std::uint64_t key) { return slots_[key % slots_.size()]; }

private:
    std::array<Slot, 1024> slots_{};
};

/// Marks a position for as long as it lasts, unless another thread has, or there are no `Claims`.
class Claim {
public:
    Claim(Claims* claims, std::uint64_t key) {
        if (claims != nullptr) [[unlikely]] {
            Claims::Slot& slot = claims->slot_of(key);
            is_contested_ = slot.exchange(key, std::memory_order_relaxed) == key;
            held_ = is_contested_ ? nullptr : &slot;
        }
    }
    ~Claim() {
        if (held_ != nullptr) {
            held_->store(0, std::memory_order_relaxed);
        }
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;

    bool is_contested() const { return is_contested_; }

private:
    Claims::Slot* held_ = nullptr;
    bool is_contested_ = false;
};

}  // namespace parlour::search
