#include "protocol/link/waiting.hpp"

#include <algorithm>
#include <cerrno>
#include <climits>

namespace parlour::protocol {
namespace {

int milliseconds_until(Deadline deadline) {
    using std::chrono::milliseconds;
    const Deadline now = std::chrono::steady_clock::now();
    const milliseconds left = std::chrono::ceil<milliseconds>(std::max(deadline, now) - now);
    return static_cast<int>(std::min(left, milliseconds(INT_MAX)).count());
}

}  // namespace

bool poll_until(std::span<pollfd> watched, Deadline deadline) {
    while (true) {
        const int ready = ::poll(watched.data(), watched.size(), milliseconds_until(deadline));
        const bool was_interrupted = ready < 0 && errno == EINTR;
        if (!was_interrupted && (ready != 0 || has_passed(deadline))) {
            return ready > 0;
        }
    }
}

}  // namespace parlour::protocol
