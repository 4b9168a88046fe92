#include "tools/train/crew.hpp"

#include <atomic>
#include <thread>
#include <vector>

namespace parlour::train {

void Crew::share(std::size_t count, const std::function<void(std::size_t index)>& job) const {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            job(index);
        }
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads; ++thread) {
        helpers.emplace_back(work);
    }
    work();
}

}  // namespace parlour::train
