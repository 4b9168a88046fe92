#pragma once

#include <functional>

#include "base/result.hpp"

// Running out of memory, as under `ulimit -v`, ends a run as a full disk does: with a message and status 1.
namespace parlour::errors {
inline constexpr ErrorCode exhausted{"exhausted"};
}  // namespace parlour::errors

namespace parlour::match {

/// Runs a step, and returns a failure to get memory or a thread as an error.
Result<void> catch_exhaustion(const std::function<Result<void>()>& step);

/// For an allocation that fails where nothing can catch it, such as in a library's destructor. The journal
/// has every finished game by then, so the process can simply exit.
void exit_cleanly_on_exhaustion();

}  // namespace parlour::match
