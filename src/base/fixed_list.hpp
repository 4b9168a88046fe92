#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace parlour {

/// A list on the stack, for moves. Its spare room is left uninitialised, so making one costs nothing.
template <typename T, std::size_t Capacity>
class FixedList {
public:
    static constexpr std::size_t capacity = Capacity;

    // NOLINTNEXTLINE(modernize-use-equals-default): a defaulted constructor lets `{}` zero every item.
    FixedList() {}

    void push_back(T item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    void erase(const T& item) { size_ = std::remove(begin(), end(), item) - begin(); }
    void clear() { size_ = 0; }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<T, Capacity> items_;
};

}  // namespace parlour
