#pragma once

#include <cstddef>
#include <optional>

#include "engine/session/session_pool.hpp"
#include "engine/session/tablebase_cache.hpp"
#include "search/hash_memory.hpp"
#include "search/limits.hpp"
#include "search/permits.hpp"

namespace parlour::engine {

inline constexpr int most_threads = 1024;
inline constexpr std::size_t default_max_hash = 16384;

/// What sessions may take of the machine. Memory is in megabytes.
struct Allowance {
    /// The threads that may search at once.
    int workers = most_threads;
    std::size_t max_hash = default_max_hash;
    std::size_t max_memory = default_max_hash;
    std::size_t table_cache = tables::BlockCache::default_megabytes;
    std::optional<search::Duration> max_move_time;
    /// Remote clients may not name files.
    bool is_remote = false;
};

/// All that the sessions of one process share.
struct Host {
    explicit Host(const Allowance& allowed)
        : allowance(allowed),
          permits(allowed.workers),
          memory(allowed.max_memory),
          tablebases(allowed.table_cache),
          sessions(allowed.workers) {}

    const Allowance allowance;
    search::PermitPool permits;
    search::MemoryBudget memory;
    TablebaseCache tablebases;
    SessionPool sessions;
};

}  // namespace parlour::engine
