#pragma once

#include <chrono>
#include <string>

namespace parlour {

/// A moment in the user's time zone, in a format of `strftime`.
std::string local_time(const char* format, std::chrono::system_clock::time_point moment);

}  // namespace parlour
