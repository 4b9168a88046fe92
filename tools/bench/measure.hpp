#pragma once

#include <chrono>
#include <string>
#include <vector>

#include <sys/types.h>

namespace parlour::bench {

class Stopwatch {
public:
    double milliseconds() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// The user and system time of all the threads of a process, so far.
double cpu_seconds(pid_t process);

/// A process's resident memory in megabytes: now, and at its highest.
double resident_megabytes(pid_t process);
double peak_megabytes(pid_t process);

int open_descriptors(pid_t process);

/// The sample that this share of them, in percent, does not exceed.
double percentile(std::vector<double> samples, double percent);

/// The median, the 99th percentile and the worst of some times in milliseconds.
std::string spread_of(const std::vector<double>& milliseconds);

}  // namespace parlour::bench
