#include "engine/session/session_hash.hpp"

namespace parlour::engine {

SessionHash::Lease::Lease(SessionHash& hash, std::size_t megabytes, const CommandContext& context)
    : hash_(hash) {
    std::optional<search::HashMemory>& memory = hash_.memory_;
    search::MemoryBudget& budget = context.host.memory;
    if (memory && memory->resume() && (memory->megabytes() == megabytes || budget.is_spent())) {
        return;
    }
    memory.emplace(megabytes, budget);
    hash_.searches_ = 0;
    if (memory->megabytes() < megabytes) {
        context.outlet.say(protocol::Remark{fmt::format(
            "the hash table has {} MB, not {}: no more memory is free", memory->megabytes(), megabytes)});
    }
}

SessionHash::Lease::~Lease() {
    ++hash_.searches_;
    hash_.memory_->set_idle();
}

}  // namespace parlour::engine
