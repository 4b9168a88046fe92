#pragma once

#include <chrono>
#include <ctime>

namespace parlour {

/// A moment in the user's time zone, for `fmt/chrono.h` to format.
inline std::tm local_time(std::chrono::system_clock::time_point moment) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(moment);
    std::tm fields{};
    ::localtime_r(&seconds, &fields);
    return fields;
}

}  // namespace parlour
