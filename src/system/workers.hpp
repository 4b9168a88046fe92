#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace parlour {

/// Who does the work and who hears of it, which changes nothing in the result.
struct Workers {
    int threads = 1;
    std::function<void(std::string_view line)> report;

    /// Calls `job` with each index below `count`, the lowest first.
    void share(std::size_t count, const std::function<void(std::size_t index)>& job) const;
};

}  // namespace parlour
