#include "system/workers.hpp"

#include <atomic>
#include <future>
#include <vector>

namespace parlour {

void Workers::share(std::size_t count, const std::function<void(std::size_t index)>& job) const {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            job(index);
        }
    };
    // Futures, so that running out of memory is thrown to the caller.
    std::vector<std::future<void>> helpers;
    for (std::size_t thread = 1; thread < count && thread < static_cast<std::size_t>(threads); ++thread) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

}  // namespace parlour
