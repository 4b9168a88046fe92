#pragma once

#include <cstddef>
#include <limits>
#include <memory>

#include "records/record_format.hpp"

namespace parlour::records {

/// Plays a sheet's moves from a start, up to `plies` of them or the end of the game. Moves beyond the end
/// add a warning to the sheet. An error has its place in front.
Result<std::unique_ptr<Referee>> replay(const RecordFormat& format, const Setup& setup, Sheet& sheet,
                                        std::size_t plies = std::numeric_limits<std::size_t>::max());

}  // namespace parlour::records
