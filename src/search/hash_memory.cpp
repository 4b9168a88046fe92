#include "search/hash_memory.hpp"

#include <algorithm>

namespace parlour::search {

std::size_t MemoryBudget::take(std::size_t wanted) {
    const std::lock_guard lock(mutex_);
    const std::size_t granted = std::min(wanted, free_);
    free_ -= granted;
    return granted;
}

void MemoryBudget::give_back(std::size_t megabytes) {
    const std::lock_guard lock(mutex_);
    free_ += megabytes;
}

bool MemoryBudget::is_spent() const {
    const std::lock_guard lock(mutex_);
    return free_ == 0;
}

HashMemory::HashMemory(std::size_t megabytes, MemoryBudget& budget) : budget_(budget) {
    const std::size_t granted = budget_.take(megabytes);
    for (std::size_t size = granted; size > 0 && bytes().empty(); size /= 2) {
        pages_ = Pages::zeroed(size * megabyte).value_or(Pages());
    }
    budget_.give_back(granted - this->megabytes());
}

HashMemory::~HashMemory() {
    budget_.give_back(megabytes());
}

}  // namespace parlour::search
