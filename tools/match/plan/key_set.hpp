#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <unordered_set>

namespace parlour::match {

/// The hashes seen so far. Pooling the nodes halves what a long run keeps for each.
class KeySet {
public:
    /// False if it was there already.
    bool insert(std::uint64_t key) { return store_->keys.insert(key).second; }

private:
    struct Store {
        std::pmr::unsynchronized_pool_resource pool;
        std::pmr::unordered_set<std::uint64_t> keys{&pool};
    };

    std::unique_ptr<Store> store_ = std::make_unique<Store>();
};

}  // namespace parlour::match
