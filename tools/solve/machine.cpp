#include "tools/solve/machine.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <system_error>

#include <sys/resource.h>

#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::solve {
namespace {

constexpr double no_limit = std::numeric_limits<double>::infinity();

/// The number after a label in a file, or with no label its first word.
double number_in(const std::filesystem::path& path, std::string_view label = {}) {
    const Result<std::string> text = read_file(path);
    const std::size_t start = text ? text->find(label) : std::string::npos;
    if (start == std::string::npos) {
        return no_limit;
    }
    const std::vector<std::string_view> words =
        split_words(std::string_view(*text).substr(start + label.size()));
    const auto number = words.empty() ? std::nullopt : parse_integer<std::uint64_t>(words.front());
    return number ? static_cast<double>(*number) : no_limit;
}

}  // namespace

double free_memory() {
    rlimit address_space{};
    const bool is_limited =
        ::getrlimit(RLIMIT_AS, &address_space) == 0 && address_space.rlim_cur != RLIM_INFINITY;
    const double taken = number_in("/sys/fs/cgroup/memory.stat", "anon");
    return std::min({1024 * number_in("/proc/meminfo", "MemAvailable:"),
                     number_in("/sys/fs/cgroup/memory.max") - (taken == no_limit ? 0 : taken),
                     is_limited ? static_cast<double>(address_space.rlim_cur) : no_limit});
}

double free_disk(const std::filesystem::path& folder) {
    std::error_code failure;
    const std::filesystem::space_info space = std::filesystem::space(folder, failure);
    return failure ? no_limit : static_cast<double>(space.available);
}

std::string size_text(double bytes) {
    return bytes >= 1e9 ? fmt::format("{:.1f} GB", bytes / 1e9)
                        : fmt::format("{:.0f} MB", std::max(bytes / 1e6, 1.0));
}

std::string time_text(double seconds) {
    return seconds >= 100 ? fmt::format("{:.0f} min", seconds / 60)
                          : fmt::format("{:.0f} s", std::max(seconds, 1.0));
}

}  // namespace parlour::solve
