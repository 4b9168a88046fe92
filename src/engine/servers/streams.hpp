#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "system/descriptor.hpp"

namespace parlour::errors {
inline constexpr ErrorCode broken_stream{"broken_stream"};
}  // namespace parlour::errors

// Standard input and output. They may be files, and are shared with other processes, so they are polled
// as they are; Asio would need to make them non-blocking.
namespace parlour::engine {

/// What a descriptor has ready. Empty at its end, or on an error.
std::string read_some(int descriptor);

/// Writes to standard output, and returns 0 or an `errno`. After a signal it waits only a moment for a
/// reader that has stalled.
int write_output(std::string_view bytes, const Descriptor& signals);

/// The result of a session whose output ended with this `errno`. A reader that has gone is no failure.
Result<void> output_result(int error);

}  // namespace parlour::engine
