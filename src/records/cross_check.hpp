#pragma once

#include <vector>

#include "records/replay.hpp"

namespace parlour::records {

/// Where the move numbers, or what is claimed for a move, first disagree with the moves that were played.
/// That is the only trace of a move that was left out, if the rest happen to be legal. The numbers of an
/// `is_excerpt` may start anywhere.
std::vector<PlacedText> disagreements(const RecordFormat& format, const Replay& replay, bool is_excerpt);

}  // namespace parlour::records
