#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <unordered_set>

namespace parlour::match {

/// The hashes seen so far. Packing the nodes saves much of what a long run keeps for each.
class KeySet {
public:
    /// False if it was there already.
    bool insert(std::uint64_t key) { return store_->keys.insert(key).second; }

private:
    struct Store {
        // libstdc++'s pool resource crashes if it is used again after memory has run out.
        std::pmr::monotonic_buffer_resource arena;
        std::pmr::unordered_set<std::uint64_t> keys{&arena};
    };

    std::unique_ptr<Store> store_ = std::make_unique<Store>();
};

}  // namespace parlour::match
