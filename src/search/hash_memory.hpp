#pragma once

#include <cstddef>
#include <mutex>
#include <span>

#include "system/pages.hpp"

namespace parlour::search {

/// The megabytes of hash memory that all sessions together may hold.
class MemoryBudget {
public:
    explicit MemoryBudget(std::size_t megabytes) : free_(megabytes) {}

    /// As much of what is wanted as is free.
    std::size_t take(std::size_t wanted);
    void give_back(std::size_t megabytes);
    bool is_spent() const;

private:
    mutable std::mutex mutex_;
    std::size_t free_;
};

/// Zeroed memory for a hash table.
class HashMemory {
public:
    /// Smaller than asked, down to nothing, if the budget or the system has no more.
    HashMemory(std::size_t megabytes, MemoryBudget& budget);
    ~HashMemory();
    HashMemory(const HashMemory&) = delete;
    HashMemory& operator=(const HashMemory&) = delete;

    std::span<std::byte> bytes() const { return pages_.bytes(); }
    std::size_t megabytes() const { return bytes().size() / megabyte; }

private:
    MemoryBudget& budget_;
    Pages pages_;
};

}  // namespace parlour::search
