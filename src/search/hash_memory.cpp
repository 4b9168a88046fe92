#include "search/hash_memory.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace parlour::search {

bool MemoryBudget::is_spent() const {
    const std::lock_guard lock(mutex_);
    return free_ == 0 && idle_.empty();
}

std::size_t MemoryBudget::megabytes_held() const {
    const std::lock_guard lock(mutex_);
    return whole_ - free_;
}

void MemoryBudget::free_idle_since(Clock::time_point time) {
    const std::lock_guard lock(mutex_);
    while (!idle_.empty() && idle_.front()->idle_since_ <= time) {
        take_back(*idle_.front());
    }
}

void MemoryBudget::take_back(HashMemory& memory) {
    constexpr std::size_t quick_to_unmap = 16 * megabyte;
    std::erase(idle_, &memory);
    free_ += memory.megabytes();
    memory.was_taken_ = true;
    Pages pages = std::exchange(memory.pages_, {});
    // A large table is unmapped on another thread, or the next search would wait for it.
    if (pages.bytes().size() > quick_to_unmap) {
        std::erase_if(unmappings_, [](const std::future<void>& unmapping) {
            return unmapping.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
        });
        unmappings_.push_back(std::async(unmap_gradually, std::move(pages)));
    }
}

HashMemory::HashMemory(std::size_t megabytes, MemoryBudget& budget) : budget_(budget) {
    const std::lock_guard lock(budget_.mutex_);
    while (budget_.free_ < megabytes && !budget_.idle_.empty()) {
        budget_.take_back(*budget_.idle_.front());
    }
    for (std::size_t size = std::min(megabytes, budget_.free_); size > 0 && bytes().empty(); size /= 2) {
        pages_ = Pages::zeroed(size * megabyte).value_or(Pages());
    }
    budget_.free_ -= this->megabytes();
}

HashMemory::~HashMemory() {
    const std::lock_guard lock(budget_.mutex_);
    budget_.take_back(*this);
}

void HashMemory::set_idle() {
    const std::lock_guard lock(budget_.mutex_);
    if (!bytes().empty()) {
        idle_since_ = Clock::now();
        budget_.idle_.push_back(this);
    }
}

bool HashMemory::resume() {
    const std::lock_guard lock(budget_.mutex_);
    std::erase(budget_.idle_, this);
    return !was_taken_;
}

}  // namespace parlour::search
