#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace parlour {

/// The threads for a long task, and where its progress goes. Neither changes its result.
struct Workers {
    int threads = 1;
    std::function<void(std::string_view line)> report;

    /// Calls `job` with each index below `count`, the lowest first. If a job throws, no more are started,
    /// and the caller gets the exception.
    void share(std::size_t count, const std::function<void(std::size_t index)>& job) const;
};

}  // namespace parlour
