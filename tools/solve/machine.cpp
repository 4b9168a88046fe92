#include "tools/solve/machine.hpp"

#include <algorithm>
#include <limits>
#include <system_error>

#include <fmt/core.h>

namespace parlour::solve {

double free_disk(const std::filesystem::path& folder) {
    std::error_code failure;
    const std::filesystem::space_info space = std::filesystem::space(folder, failure);
    return failure ? std::numeric_limits<double>::infinity() : static_cast<double>(space.available);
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
