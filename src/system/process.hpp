#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace parlour {

/// Those that this process may use. At least one.
int core_count();

/// The numbers of the processors that this thread may run on.
std::vector<int> usable_processors();
/// The threads and the programs that this thread starts from now on keep to them too.
void keep_thread_on(std::span<const int> processors);

/// Raises the limit on open descriptors as far as it goes, since the usual one is 1,024.
/// Returns the limit.
std::size_t allow_all_descriptors();

std::int64_t resident_bytes();

enum class ClosedOutput : std::uint8_t { is_discarded, fails };

/// Opens /dev/null for each standard stream that is closed, or the next file or socket would be taken for it.
void fill_closed_streams(ClosedOutput output);

}  // namespace parlour
