#include "system/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <vector>

namespace parlour {

void Workers::share(std::size_t count, const std::function<void(std::size_t index)>& job) const {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                job(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    // Futures carry what a job throws, such as a lack of memory, to the caller.
    std::vector<std::future<void>> helpers;
    try {
        while (helpers.size() + 1 < std::min<std::size_t>(count, threads)) {
            helpers.push_back(std::async(std::launch::async, work));
        }
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // The system gives no more threads, so those that have started do all the work.
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

}  // namespace parlour
