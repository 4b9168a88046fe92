#include "engine/servers/streams.hpp"

#include <array>
#include <cerrno>
#include <climits>

#include <unistd.h>

#include "protocol/link/waiting.hpp"

namespace parlour::engine {

std::string read_some(int descriptor) {
    std::array<char, 16384> buffer;
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

int write_output(std::string_view bytes, const Descriptor& signals) {
    while (!bytes.empty()) {
        std::array<pollfd, 2> watched{{{STDOUT_FILENO, POLLOUT}, {signals.number(), POLLIN}}};
        protocol::poll_until(watched, protocol::never);
        if (watched[0].revents == 0 &&
            !protocol::poll_until(std::span(watched).first(1), protocol::after(std::chrono::seconds(1)))) {
            return EPIPE;
        }
        // A pipe that polls as writable takes this much without blocking.
        const ssize_t count =
            write(STDOUT_FILENO, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return errno;
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return 0;
}

Result<void> output_result(int error) {
    if (error == 0 || error == EPIPE) {
        return {};
    }
    return fail(errors::broken_stream, "cannot write to standard output: {}", system_message(error));
}

}  // namespace parlour::engine
