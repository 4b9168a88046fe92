#include "base/calendar.hpp"

#include <ctime>
#include <iomanip>
#include <sstream>

namespace parlour {

std::string local_time(const char* format, std::chrono::system_clock::time_point moment) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(moment);
    std::tm fields{};
    ::localtime_r(&seconds, &fields);
    std::ostringstream text;
    text << std::put_time(&fields, format);
    return text.str();
}

}  // namespace parlour
