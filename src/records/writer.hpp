#pragma once

#include <string>
#include <string_view>

#include "records/record.hpp"

namespace parlour::records {

enum class RecordLayout : bool {
    /// What the game's other programs open: OGN for Oware, and PGN for the rest.
    native,
    /// PGN for every game, with the `White`, `Black` and `Result` that rating tools read.
    pgn,
};

/// One game. The text ends in a blank line, so that games can simply be joined.
std::string write_record(const GameType& type, const Referee& game, const Details& details = {},
                         RecordLayout layout = RecordLayout::native);

/// `.pgn` or `.ogn`, for the native layout.
std::string_view file_extension(const GameType& type);

}  // namespace parlour::records
