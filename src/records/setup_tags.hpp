#pragma once

#include "records/record_format.hpp"
#include "records/rule_tags.hpp"

// The tags that say which game it is, and how it began.
namespace parlour::records {

/// The game that a sheet is of. `fallback` serves where the text itself does not tell, and may be null.
Result<const RecordFormat*> identify(const Sheet& sheet, const RecordFormat* fallback);

/// The position and the seed. It refuses a record of a later format.
Result<Setup> read_start(const RecordFormat& format, const Tags& tags);

void write_setup(const RuleSet& rules, const Setup& setup, Tags& tags);

/// The name of the tag that holds a seat's player.
std::string player_tag(const RecordFormat& format, RecordLayout layout, int seats, Seat seat);

/// Whether the reader and the writer give this tag its meaning, so that a caller cannot set it.
bool is_reserved(const RecordFormat& format, std::string_view tag);

}  // namespace parlour::records
