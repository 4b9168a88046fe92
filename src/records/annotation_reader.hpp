#pragma once

#include "records/annotation.hpp"
#include "records/replay.hpp"

namespace parlour::records {

/// The annotations of a main line that has been replayed. It never fails: a variation that cannot be played,
/// or that is beyond the limits, is kept as the text of a comment.
Annotations read_annotations(const RecordFormat& format, const Replay& replay, const Sheet& sheet);

}  // namespace parlour::records
