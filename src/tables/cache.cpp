#include "tables/cache.hpp"

#include <bit>

namespace parlour::tables {

BlockCache::Ticket BlockCache::store(const Block& block) {
    const std::lock_guard lock(writing_);
    if (ring_.empty()) {
        pages_ = Pages::zeroed(std::bit_floor(megabytes_) * megabyte).value_or(Pages());
        ring_ = pages_.as<Block>();
    }
    if (ring_.empty()) {
        return no_ticket;
    }
    const Ticket ticket = ++last_ticket_;
    Block& place = place_of(ticket);
    for (std::size_t word = 0; word < block.size(); ++word) {
        std::atomic_ref(place[word]).store(block[word], std::memory_order_release);
    }
    return ticket;
}

}  // namespace parlour::tables
