#include "tools/bench/measure.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include <fmt/core.h>

namespace parlour::bench {
namespace {

double status_megabytes(pid_t process, std::string_view field) {
    std::ifstream status(fmt::format("/proc/{}/status", process));
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == field && status >> kilobytes) {
            return kilobytes / 1024;
        }
    }
    throw std::runtime_error(fmt::format("cannot read the memory of process {}", process));
}

}  // namespace

double cpu_seconds(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error(fmt::format("cannot read the CPU time of process {}", process));
    }
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double resident_megabytes(pid_t process) {
    return status_megabytes(process, "VmRSS:");
}

double peak_megabytes(pid_t process) {
    return status_megabytes(process, "VmHWM:");
}

int open_descriptors(pid_t process) {
    return static_cast<int>(
        std::distance(std::filesystem::directory_iterator(fmt::format("/proc/{}/fd", process)), {}));
}

double percentile(std::vector<double> samples, double percent) {
    std::ranges::sort(samples);
    const auto rank =
        static_cast<std::size_t>(std::ceil(static_cast<double>(samples.size()) * percent / 100));
    return samples.at(std::max<std::size_t>(rank, 1) - 1);
}

std::string spread_of(const std::vector<double>& milliseconds) {
    return fmt::format("median {:.2f} ms, 99% {:.2f} ms, worst {:.2f} ms, of {}",
                       percentile(milliseconds, 50), percentile(milliseconds, 99),
                       percentile(milliseconds, 100), milliseconds.size());
}

}  // namespace parlour::bench
