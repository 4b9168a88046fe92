#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "base/hash.hpp"
#include "search/units.hpp"

namespace parlour::search {

/// What a stored score says of the true one. `exact` is both bounds.
enum class Bound : std::uint8_t { none, upper, lower, exact };

/// What is remembered of a position. All zeros is nothing.
struct Entry {
    MoveCode move;
    /// A mate is counted from this position, not from the root.
    std::int16_t score;
    std::uint8_t depth;
    Bound bound;
    std::uint16_t generation;

    static constexpr std::int16_t to_stored(Score score, Ply ply) {
        return static_cast<std::int16_t>(shift_mate(score, ply.value).value);
    }

    constexpr Score score_at(Ply ply) const { return shift_mate({score}, -ply.value); }

    constexpr bool settles(Window window, Ply ply) const {
        return bound == Bound::exact || (bound == Bound::lower && score_at(ply) >= window.beta) ||
               (bound == Bound::upper && score_at(ply) <= window.alpha);
    }

    static constexpr Score shift_mate(Score score, int plies) {
        return is_timed(score) ? score + (score > 0 ? plies : -plies) : score;
    }
};

/// The hash table, as a view of memory that threads share without locks.
///
/// The first touch of a page can cost as much as thousands of nodes, so a short search that scattered its
/// entries over fresh memory would do little else. A table therefore begins in its first huge page, and
/// spreads by linear hashing: each time a bucket fills, a few more buckets are split in two.
class TranspositionTable {
public:
    /// A slot holds its entry, and the key exclusive-ored with it, so a torn write matches no position.
    struct Slot {
        std::uint64_t check;
        std::uint64_t entry;
    };

    static constexpr std::size_t slots_per_bucket = 4;

    /// One cache line.
    struct alignas(64) Bucket {
        std::array<Slot, slots_per_bucket> slots;
    };

    static constexpr std::size_t annex_size = std::size_t{16} << 10;

    /// No table.
    TranspositionTable() = default;
    /// Over zeroed memory, or memory that an earlier generation has used.
    TranspositionTable(std::span<std::byte> memory, unsigned generation)
        : buckets_(reinterpret_cast<Bucket*>(memory.data()), memory.size() / sizeof(Bucket)),
          generation_(static_cast<std::uint16_t>(generation)) {
        if (memory.size() >= 64 * annex_size) {
            annex_ = memory.first(annex_size);
            buckets_ = buckets_.subspan(annex_size / sizeof(Bucket));
        }
        if (buckets_.size() > initial_buckets + 1) {
            growth_ = reinterpret_cast<Growth*>(buckets_.data());
            buckets_ = buckets_.subspan(1);
        }
    }

    bool is_on() const { return !buckets_.empty(); }

    /// Memory that lasts as long as the entries do, for the search to keep other things in. A small table has
    /// none.
    std::span<std::byte> annex() const { return annex_; }

    /// UCI's `hashfull`: the thousandths of the whole table that this generation has written, by a sample.
    int hashfull() const;

    /// Uses all the memory from now on.
    void spread() const {
        while (buckets_in_use() < buckets_.size()) {
            grow();
        }
    }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

    /// Of each key plus `offset`. A table that cannot grow has at most 2 MB, which the processor's cache
    /// holds.
    template <std::size_t Count>
    void prefetch(std::span<const std::uint64_t, Count> keys, std::uint64_t offset) const {
        if (growth_ == nullptr) {
            return;
        }
        const std::span<const Bucket> in_use = buckets_.first(buckets_in_use());
#pragma GCC unroll 8
        for (const std::uint64_t key : keys) {
            __builtin_prefetch(&in_use[linear_index(key + offset, in_use.size())]);
        }
    }

    Entry find(std::uint64_t key) const {
        std::uint64_t found = 0;
#pragma GCC unroll 4
        for (Slot& slot : bucket_of(key).slots) {
            const std::uint64_t entry = load(slot.entry);
            found = (load(slot.check) ^ entry) == key ? entry : found;
        }
        return std::bit_cast<Entry>(found);
    }

    /// Takes the position's own slot, or else the one that cost least and is oldest.
    void store(std::uint64_t key, Entry entry) const {
        constexpr int depth_worth_keeping = 3;
        entry.generation = generation_;
        Slot* victim = nullptr;
        std::size_t others = 0;
        int least_worth = std::numeric_limits<int>::max();
        for (Slot& slot : bucket_of(key).slots) {
            const std::uint64_t bits = load(slot.entry);
            const auto old = std::bit_cast<Entry>(bits);
            if ((load(slot.check) ^ bits) == key) {
                if (entry.bound != Bound::exact && worth(old) > entry.depth + depth_worth_keeping) {
                    return;
                }
                victim = &slot;
                others = 0;
                break;
            }
            others += bits != 0 ? 1 : 0;
            victim = worth(old) < least_worth ? &slot : victim;
            least_worth = std::min(least_worth, worth(old));
        }
        const auto bits = std::bit_cast<std::uint64_t>(entry);
        write(*victim, {bits ^ key, bits});
        if (others + 1 >= slots_per_bucket && buckets_in_use() < buckets_.size()) {
            grow();
        }
    }

private:
    /// With the annex and `Growth`, they fill 2 MB.
    static constexpr std::size_t initial_buckets = ((std::size_t{2} << 20) - annex_size) / sizeof(Bucket) - 1;

    /// It takes the place of the first bucket, so that it lasts as long as the entries do.
    struct Growth {
        std::uint64_t added_buckets;
        /// One thread splits buckets at a time. The others go on, and at worst lose an entry.
        bool is_splitting;
    };

    static std::uint64_t load(std::uint64_t& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }

    static void write(Slot& slot, Slot value) {
        std::atomic_ref(slot.entry).store(value.entry, std::memory_order_relaxed);
        std::atomic_ref(slot.check).store(value.check, std::memory_order_relaxed);
    }

    /// Where a key belongs among this many buckets.
    static std::size_t linear_index(std::uint64_t key, std::size_t count) {
        // The top bits come first, so that a table of 16 MB groups its keys as `scale_below` does.
        constexpr int top_bits = 18;
        // `std::bit_floor` would branch on a count of 0 or 1.
        const std::size_t half = std::size_t{1} << (std::bit_width(count | 1) - 1);
        const std::size_t index = std::rotl(key, top_bits) & (2 * half - 1);
        return index < count ? index : index - half;
    }

    std::size_t buckets_in_use() const {
        return growth_ == nullptr ? buckets_.size() : initial_buckets + load(growth_->added_buckets);
    }

    Bucket& bucket_of(std::uint64_t key) const {
        return buckets_[growth_ == nullptr ? scale_below(key, buckets_.size())
                                           : linear_index(key, buckets_in_use())];
    }

    void grow() const;

    int worth(Entry entry) const {
        return entry.depth - 4 * static_cast<std::uint16_t>(generation_ - entry.generation);
    }

    std::span<Bucket> buckets_;
    std::span<std::byte> annex_;
    /// Null in a table that is used whole from the start.
    Growth* growth_ = nullptr;
    std::uint16_t generation_ = 0;
};

}  // namespace parlour::search
