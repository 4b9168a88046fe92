#pragma once

#include <cstddef>
#include <future>
#include <mutex>
#include <span>
#include <vector>

#include "search/limits.hpp"
#include "system/pages.hpp"

namespace parlour::search {

class HashMemory;

/// The megabytes of hash memory that all sessions together may hold.
class MemoryBudget {
public:
    explicit MemoryBudget(std::size_t megabytes) : whole_(megabytes), free_(megabytes) {}

    /// Whether all of it is in use by searches.
    bool is_spent() const;
    std::size_t megabytes_held() const;
    /// Frees the tables that no search has used since then.
    void free_idle_since(Clock::time_point time);

private:
    friend class HashMemory;

    /// The caller holds the mutex.
    void take_back(HashMemory& memory);

    mutable std::mutex mutex_;
    std::size_t whole_;
    std::size_t free_;
    /// The longest idle first.
    std::vector<HashMemory*> idle_;
    std::vector<std::future<void>> unmappings_;
};

/// Zeroed memory for a hash table.
class HashMemory {
public:
    /// Takes what it must from idle tables. Smaller than asked, down to nothing, if the budget or the system
    /// has no more.
    HashMemory(std::size_t megabytes, MemoryBudget& budget);
    ~HashMemory();
    HashMemory(const HashMemory&) = delete;
    HashMemory& operator=(const HashMemory&) = delete;

    /// Lets the budget take the memory for another table. Nothing else may be called until `resume`.
    void set_idle();
    /// False if the memory was taken, and this is now empty.
    bool resume();

    std::span<std::byte> bytes() const { return pages_.bytes(); }
    std::size_t megabytes() const { return bytes().size() / megabyte; }

private:
    friend class MemoryBudget;

    MemoryBudget& budget_;
    Pages pages_;
    bool was_taken_ = false;
    Clock::time_point idle_since_;
};

}  // namespace parlour::search
