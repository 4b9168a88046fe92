#pragma once

#include <fstream>
#include <string>
#include <string_view>

#include <sys/types.h>

#include <fmt/core.h>

#include "base/text.hpp"

namespace parlour::test {

/// A field of a process's status, or nothing if it has gone.
inline std::string status_of(pid_t process, std::string_view field) {
    std::ifstream status(fmt::format("/proc/{}/status", process));
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field)) {
            return std::string(trim(line.substr(field.size())));
        }
    }
    return "";
}

inline bool is_running(pid_t process) {
    const std::string state = status_of(process, "State:");
    return !state.empty() && !state.starts_with('Z');
}

}  // namespace parlour::test
