#include "engine/servers/log.hpp"

#include <array>
#include <cstdio>
#include <ctime>

#include <unistd.h>

#include <fmt/chrono.h>

#include "base/text.hpp"
#include "protocol/link/waiting.hpp"

namespace parlour::engine {

void Log::write(LogLevel of, std::string_view text) const {
    std::array<pollfd, 1> log{{{STDERR_FILENO, POLLOUT}}};
    if (of <= level && protocol::poll_until(log, protocol::at_once)) {
        const std::string line =
            fmt::format("{:%FT%TZ} {}\n", fmt::gmtime(std::time(nullptr)), printable(text));
        static_cast<void>(std::fputs(line.c_str(), stderr));
    }
}

}  // namespace parlour::engine
