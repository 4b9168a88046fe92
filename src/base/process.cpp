#include "base/process.hpp"

#include <algorithm>
#include <thread>

#include <sys/resource.h>

namespace parlour {

int core_count() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

void allow_all_descriptors() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

}  // namespace parlour
