#pragma once

#include <chrono>
#include <span>

#include <poll.h>

namespace parlour::protocol {

using Deadline = std::chrono::steady_clock::time_point;

inline constexpr Deadline never = Deadline::max();
/// Takes what is ready, and waits for nothing.
inline constexpr Deadline at_once{};

inline Deadline after(std::chrono::steady_clock::duration wait) {
    return std::chrono::steady_clock::now() + wait;
}

inline bool has_passed(Deadline deadline) {
    return std::chrono::steady_clock::now() >= deadline;
}

/// `poll` that goes on through signals, and looks once even if the deadline has passed. False if nothing
/// was ready in time.
bool poll_until(std::span<pollfd> watched, Deadline deadline);

}  // namespace parlour::protocol
