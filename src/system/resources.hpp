#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace parlour {

/// What this process may use of the machine: the least that the machine, its own cgroup and the cgroups
/// above that allow. Memory is in bytes.
struct Resources {
    /// The cores that it may run on, but no more than its CPU quota. At least one.
    int cores = 1;
    /// In cores, rounded up.
    std::optional<std::uint64_t> cpu_quota;
    std::uint64_t memory = 0;
    /// What it could still take now, which `ulimit -v` bounds too.
    std::uint64_t free_memory = 0;
};

/// Reads both versions of cgroups. `root` holds `proc` and `sys`.
Resources read_resources(const std::filesystem::path& root = "/");

}  // namespace parlour
