#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>

#include "system/pages.hpp"
#include "tables/table_file.hpp"

namespace parlour::tables {

/// The blocks that were last unpacked, in a ring that any number of threads read without a lock.
class BlockCache {
public:
    /// Names a stored block. They count up, and none is given twice.
    using Ticket = std::uint64_t;
    using Block = std::array<std::uint64_t, block_size / sizeof(std::uint64_t)>;

    static constexpr Ticket no_ticket = 0;
    static constexpr std::size_t default_megabytes = 256;

    /// The size is rounded down to a power of two, and the memory is taken as it is filled.
    explicit BlockCache(std::size_t megabytes = default_megabytes) : megabytes_(megabytes) {}

    /// None if the block has been overwritten.
    std::optional<std::uint8_t> read(Ticket ticket, std::size_t offset) const {
        if (ticket == no_ticket) {
            return std::nullopt;
        }
        // The ticket is checked after the read, so that a writer who came in between is noticed.
        const std::uint64_t word =
            std::atomic_ref(place_of(ticket)[offset / 8]).load(std::memory_order_acquire);
        if (last_ticket_.load(std::memory_order_relaxed) - ticket >= ring_.size()) {
            return std::nullopt;
        }
        return static_cast<std::uint8_t>(word >> (offset % 8 * 8));
    }

    /// Overwrites the oldest block. There is no ticket if the system has no memory for the ring.
    Ticket store(const Block& block);

private:
    Block& place_of(Ticket ticket) const { return ring_[ticket & (ring_.size() - 1)]; }

    std::size_t megabytes_;
    std::mutex writing_;
    Pages pages_;
    std::span<Block> ring_;
    std::atomic<Ticket> last_ticket_ = no_ticket;
};

}  // namespace parlour::tables
