#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>

namespace parlour {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// Mapped memory, unmapped with its owner.
class Pages {
public:
    /// In huge pages where the system has them. No page is touched until it is used, so even many are ready
    /// at once. None if the system refuses.
    static std::optional<Pages> zeroed(std::size_t size);

    Pages() = default;
    Pages(Pages&& other) noexcept { *this = std::move(other); }
    Pages& operator=(Pages&& other) noexcept {
        std::swap(mapping_, other.mapping_);
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Pages();

    std::span<std::byte> bytes() const { return bytes_; }

    template <typename T>
    std::span<T> as() const {
        return {reinterpret_cast<T*>(bytes_.data()), bytes_.size() / sizeof(T)};
    }

private:
    std::span<std::byte> mapping_;
    std::span<std::byte> bytes_;
};

/// Frees the pages a few at a time, since no other thread can map memory while the system frees them.
void unmap_gradually(Pages pages);

}  // namespace parlour
