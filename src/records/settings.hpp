#pragma once

#include "records/dialect.hpp"

// The tags that say which game it is, and how it began.
namespace parlour::records {

/// The game that a sheet is of. `fallback` serves where the text itself does not tell, and may be null.
Result<const Dialect*> identify(const Sheet& sheet, const Dialect* fallback);

/// The position and the seed. It refuses a record of a later format.
Result<Setup> read_start(const Dialect& dialect, const Tags& tags);
Result<Rules> read_rules(const Dialect& dialect, Sheet& sheet);

void write_setup(const Dialect& dialect, const Setup& setup, Tags& tags);

/// The name of the tag that holds a seat's player.
std::string player_tag(const Dialect& dialect, Style style, int seats, Seat seat);

/// Whether the reader and the writer give this tag its meaning, so that it is not a program's to set.
bool is_reserved(std::string_view tag);

}  // namespace parlour::records
