#pragma once

#include <cstddef>
#include <cstdint>

namespace parlour {

/// Those that this process may use. At least one.
int core_count();

/// Raises the limit on open descriptors as far as it goes, since the usual one is 1,024.
/// Returns the limit.
std::size_t allow_all_descriptors();

std::int64_t resident_bytes();

enum class ClosedOutput : std::uint8_t { is_discarded, fails };

/// Opens /dev/null for each standard stream that is closed, or the next file or socket would be taken for it.
void fill_closed_streams(ClosedOutput output);

}  // namespace parlour
