#include "search/hash_memory.hpp"

#include <algorithm>
#include <memory>

#include <sys/mman.h>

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
    constexpr std::size_t huge_page = 2 * megabyte;
    const std::size_t granted = budget_.take(megabytes);
    for (std::size_t size = granted * megabyte; size > 0 && bytes_.empty();
         size = size / huge_page * megabyte) {
        std::size_t mapped = size + huge_page;
        void* start = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (start != MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr)
            mapping_ = {static_cast<std::byte*>(start), mapped};
            bytes_ = {static_cast<std::byte*>(std::align(huge_page, size, start, mapped)), size};
#ifdef MADV_HUGEPAGE
            madvise(bytes_.data(), size, MADV_HUGEPAGE);
#endif
        }
    }
    budget_.give_back(granted - this->megabytes());
}

HashMemory::~HashMemory() {
    if (!mapping_.empty()) {
        munmap(mapping_.data(), mapping_.size());
    }
    budget_.give_back(megabytes());
}

}  // namespace parlour::search
