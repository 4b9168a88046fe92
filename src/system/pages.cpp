#include "system/pages.hpp"

#include <algorithm>
#include <memory>

#include <sys/mman.h>

namespace parlour {

std::optional<Pages> Pages::zeroed(std::size_t size) {
    constexpr std::size_t huge_page = 2 * megabyte;
    std::size_t mapped = size + huge_page;
    void* start = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr)
        return std::nullopt;
    }
    Pages pages;
    pages.mapping_ = {static_cast<std::byte*>(start), mapped};
    pages.bytes_ = {static_cast<std::byte*>(std::align(huge_page, size, start, mapped)), size};
#ifdef MADV_HUGEPAGE
    madvise(start, size, MADV_HUGEPAGE);
#endif
    return pages;
}

Pages::~Pages() {
    if (!mapping_.empty()) {
        munmap(mapping_.data(), mapping_.size());
    }
}

void unmap_gradually(Pages pages) {
    constexpr std::size_t step = 4 * megabyte;
    const std::span<std::byte> bytes = pages.bytes();
    for (std::size_t start = 0; start < bytes.size(); start += step) {
        madvise(&bytes[start], std::min(step, bytes.size() - start), MADV_DONTNEED);
    }
}

}  // namespace parlour
