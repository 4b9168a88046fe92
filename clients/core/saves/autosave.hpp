#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "clients/core/saves/saved_games.hpp"
#include "clients/core/state/seats.hpp"
#include "records/record.hpp"

namespace parlour::core {

enum class Saving : std::uint8_t {
    /// A game that was saved before gets a new file, so that a client which is still playing it cannot
    /// overwrite this one's moves.
    under_new_name,
    /// It keeps its file, since it is the same client that goes on.
    in_place,
    off,
};

/// The file that follows one game, move by move.
class Autosave {
public:
    /// `source` is the saved game that the record came from. An unfinished one goes once this one is written.
    /// A finished one is an earlier try.
    Autosave(SavedGames games, const records::Record& record, const std::filesystem::path& source = {},
             Saving saving = Saving::under_new_name);

    /// A synced save also makes this the newest of the saved games. A game that ends just as an earlier try
    /// did takes that try's place.
    Result<void> save(std::string_view record, const Referee& game, const Seats& seats,
                      Durability durability);
    /// Leaves the finished game its file. The next save makes another.
    void try_again();
    /// Empty until there is one.
    const std::filesystem::path& file() const { return file_; }

private:
    SavedGames games_;
    const GameType* type_;
    std::string name_;
    std::filesystem::path file_;
    /// The file of each finished try, by its players, moves and ending.
    std::map<std::string, std::filesystem::path> tries_;
};

}  // namespace parlour::core
