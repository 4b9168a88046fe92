#include "search/transposition_table.hpp"

namespace parlour::search {

int TranspositionTable::hashfull() const {
    constexpr std::size_t samples = 250;
    if (!is_on()) {
        return 0;
    }
    const std::size_t in_use = buckets_in_use();
    std::size_t written = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        for (Slot& slot : buckets_[sample * in_use / samples].slots) {
            const std::uint64_t bits = load(slot.entry);
            written += bits != 0 && std::bit_cast<Entry>(bits).generation == generation_ ? 1 : 0;
        }
    }
    return static_cast<int>((written * in_use + buckets_.size() / 2) / buckets_.size());
}

void TranspositionTable::grow() const {
    // This many keep the buckets so empty that an entry is seldom lost while there is memory to spare.
    constexpr std::size_t buckets_per_step = 64;
    const std::atomic_ref is_splitting(growth_->is_splitting);
    if (is_splitting.exchange(true, std::memory_order_acquire)) {
        return;
    }
    const std::size_t first = buckets_in_use();
    const std::size_t end = std::min(first + buckets_per_step, buckets_.size());
    for (std::size_t added = first; added < end; ++added) {
        Slot* vacant = buckets_[added].slots.data();
        for (Slot& slot : buckets_[added - std::bit_floor(added)].slots) {
            const Slot held{load(slot.check), load(slot.entry)};
            if (held.entry != 0 && linear_index(held.check ^ held.entry, added + 1) == added) {
                write(*vacant++, held);
                write(slot, {});
            }
        }
    }
    std::atomic_ref(growth_->added_buckets).store(end - initial_buckets, std::memory_order_relaxed);
    is_splitting.store(false, std::memory_order_release);
}

}  // namespace parlour::search
