#include "system/process.hpp"

#include <fstream>

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "system/resources.hpp"

namespace parlour {

int core_count() {
    return read_resources().cores;
}

std::vector<int> usable_processors() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    std::vector<int> processors;
    for (int processor = 0; processor < CPU_SETSIZE; ++processor) {
        if (CPU_ISSET(processor, &allowed)) {
            processors.push_back(processor);
        }
    }
    return processors;
}

void keep_thread_on(std::span<const int> processors) {
    cpu_set_t allowed{};
    for (const int processor : processors) {
        CPU_SET(processor, &allowed);
    }
    sched_setaffinity(0, sizeof allowed, &allowed);
}

std::size_t allow_all_descriptors() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{limit.rlim_max, limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

std::int64_t resident_bytes() {
    std::int64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * ::sysconf(_SC_PAGESIZE);
}

void fill_closed_streams(ClosedOutput output) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (fcntl(stream, F_GETFD) < 0) {
            static_cast<void>(open("/dev/null", output == ClosedOutput::fails ? O_RDONLY : O_RDWR));
        }
    }
}

}  // namespace parlour
