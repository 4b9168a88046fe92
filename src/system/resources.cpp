#include "system/resources.hpp"

#include <algorithm>
#include <thread>
#include <vector>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour {
namespace {

namespace fs = std::filesystem;
using Amount = std::optional<std::uint64_t>;

std::string text_or_nothing(const fs::path& file) {
    const Result<std::string> text = read_file(file);
    return text ? *text : "";
}

/// A word of a file. None if it is no count: the kernel writes no limit as `max` or `-1`.
Amount amount_at(const fs::path& file, std::size_t index = 0) {
    const std::string text = text_or_nothing(file);
    const auto words = split_words(text);
    return index < words.size() ? parse_integer<std::uint64_t>(words[index]) : std::nullopt;
}

Amount amount_after(const fs::path& file, std::string_view label) {
    const std::string text = text_or_nothing(file);
    const auto words = split_words(text);
    const auto found = std::ranges::find(words, label);
    return words.end() - found >= 2 ? parse_integer<std::uint64_t>(found[1]) : std::nullopt;
}

/// The folders of the process's cgroup and of each one above it. Version 2 has one tree, with no
/// controller's name. A container sees its own cgroup at the top, and the folders below may not exist.
std::vector<fs::path> cgroup_folders(const fs::path& root, std::string_view controller) {
    std::vector<fs::path> folders;
    const std::string memberships = text_or_nothing(root / "proc/self/cgroup");
    // Each line is ID:CONTROLLERS:PATH.
    for (const std::string_view line : split(memberships, '\n')) {
        const auto fields = split(line, ':');
        if (fields.size() >= 3 && std::ranges::count(split(fields[1], ','), controller) > 0) {
            folders.push_back(root / "sys/fs/cgroup" / controller);
            for (const fs::path& name : fs::path(join(std::span(fields).subspan(2), ":")).relative_path()) {
                folders.push_back(folders.back() / name);
            }
        }
    }
    return folders;
}

void limit_memory(Resources& resources, Amount limit, Amount used) {
    if (limit) {
        resources.memory = std::min(resources.memory, *limit);
        resources.free_memory = std::min(resources.free_memory, *limit - std::min(*limit, used.value_or(0)));
    }
}

void limit_cpu(Resources& resources, Amount quota, Amount period) {
    if (quota && period && *period > 0) {
        const std::uint64_t cores = (*quota + *period - 1) / *period;
        resources.cpu_quota = std::min(resources.cpu_quota.value_or(cores), cores);
    }
}

std::uint64_t cores_in_affinity() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? static_cast<unsigned>(CPU_COUNT(&allowed))
                                                               : std::thread::hardware_concurrency();
}

}  // namespace

Resources read_resources(const fs::path& root) {
    Resources resources;
    resources.memory = resources.free_memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    if (const Amount kilobytes = amount_after(root / "proc/meminfo", "MemAvailable:")) {
        resources.free_memory = *kilobytes * 1024;
    }
    if (rlimit address_space{}; getrlimit(RLIMIT_AS, &address_space) == 0) {
        resources.free_memory = std::min<std::uint64_t>(resources.free_memory, address_space.rlim_cur);
    }
    // Cached files are not counted as used, since the kernel drops them when memory is wanted.
    for (const fs::path& folder : cgroup_folders(root, "")) {
        const Amount used = amount_after(folder / "memory.stat", "anon");
        limit_memory(resources, amount_at(folder / "memory.max"), used);
        limit_memory(resources, amount_at(folder / "memory.high"), used);
        limit_cpu(resources, amount_at(folder / "cpu.max"), amount_at(folder / "cpu.max", 1));
    }
    for (const fs::path& folder : cgroup_folders(root, "memory")) {
        limit_memory(resources, amount_at(folder / "memory.limit_in_bytes"),
                     amount_after(folder / "memory.stat", "total_rss"));
    }
    for (const fs::path& folder : cgroup_folders(root, "cpu")) {
        limit_cpu(resources, amount_at(folder / "cpu.cfs_quota_us"), amount_at(folder / "cpu.cfs_period_us"));
    }
    const std::uint64_t allowed = cores_in_affinity();
    resources.cores = std::max(static_cast<int>(std::min(allowed, resources.cpu_quota.value_or(allowed))), 1);
    return resources;
}

}  // namespace parlour
