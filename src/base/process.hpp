#pragma once

namespace parlour {

/// At least one.
int core_count();

/// Raises the limit on open descriptors as far as it goes, since the usual one is 1,024.
void allow_all_descriptors();

}  // namespace parlour
