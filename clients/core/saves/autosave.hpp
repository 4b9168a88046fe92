#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "clients/core/saves/saved_games.hpp"

namespace parlour::core {

/// The file that follows one game, move by move.
class Autosave {
public:
    /// `resumed` is the saved game that this one carries on. It goes once this one is written, under a new
    /// name, so that a client which is still playing it cannot overwrite this one's moves.
    Autosave(SavedGames games, const GameType& type, std::filesystem::path resumed = {})
        : games_(std::move(games)), type_(&type), file_(std::move(resumed)) {}

    /// A synced save also makes this the newest of the saved games.
    Result<void> save(std::string_view record, SavedGames::Stage stage, Durability durability);
    /// Empty until there is one.
    const std::filesystem::path& file() const { return file_; }

private:
    SavedGames games_;
    const GameType* type_;
    std::string name_;
    std::filesystem::path file_;
};

}  // namespace parlour::core
