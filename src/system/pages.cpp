#include "system/pages.hpp"

#include <memory>

#include <sys/mman.h>

namespace parlour {

std::optional<Pages> Pages::map(std::size_t size, int access, int flags, int descriptor) {
    void* const start = mmap(nullptr, size, access, flags, descriptor, 0);
    if (start == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr)
        return std::nullopt;
    }
    Pages pages;
    pages.mapping_ = pages.bytes_ = {static_cast<std::byte*>(start), size};
    return pages;
}

std::optional<Pages> Pages::zeroed(std::size_t size) {
    constexpr std::size_t huge_page = 2 * megabyte;
    std::size_t mapped = size + huge_page;
    std::optional<Pages> pages = map(mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    if (pages) {
        void* start = pages->mapping_.data();
        pages->bytes_ = {static_cast<std::byte*>(std::align(huge_page, size, start, mapped)), size};
#ifdef MADV_HUGEPAGE
        madvise(start, size, MADV_HUGEPAGE);
#endif
    }
    return pages;
}

std::optional<Pages> Pages::of_file(int descriptor, std::size_t size) {
    return map(size, PROT_READ, MAP_PRIVATE, descriptor);
}

Pages::~Pages() {
    if (!mapping_.empty()) {
        munmap(mapping_.data(), mapping_.size());
    }
}

}  // namespace parlour
