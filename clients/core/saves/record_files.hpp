#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "clients/core/state/clocks.hpp"
#include "records/record.hpp"

// Where a game comes from, and the files that people name for it.
namespace parlour::core {

std::string fresh_seed();

/// A game that has yet to begin, dated today, and with a fresh seed unless the setup has one.
Result<records::Record> new_record(const GameType& type, Setup setup, std::optional<TimeControl> clock = {});

/// A game to be played on from these legal moves of a record's game. It has the record's seats, no
/// clocks, and counts for no rating.
records::Record continuation_of(const records::Record& record, std::span<const std::string> moves);

struct RecordInFile {
    records::Record record;
    /// How many the file holds.
    int games = 1;
};

/// One game of a file's bytes, counted from 1. `name` is what messages call the file.
Result<RecordInFile> read_record(std::string_view bytes, const std::string& name, int number = 1);

/// The same from a file. It must be of that type, unless `type` is null.
Result<records::Record> open_record(const std::string& file, const GameType* type,
                                    std::optional<int> number = {});

/// Writes a game's record. It replaces an earlier save of the same game, if that loses nothing, and no other
/// file.
Result<void> save_record(const std::string& file, std::string_view text);

}  // namespace parlour::core
