#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "games/registry.hpp"
#include "system/files.hpp"

namespace parlour::terminal {

/// The file that follows one game, move by move. Each game has its own, under `unfinished` and then
/// `finished`.
class Autosave {
public:
    /// `folder` is the state folder, or the reason that there is none.
    Autosave(Result<std::filesystem::path> folder, const GameType& type);

    enum class Shelf : bool { unfinished, finished };

    /// The saved games of one kind, or of all if `game` is empty, newest first.
    static std::vector<std::filesystem::path> list(const Result<std::filesystem::path>& folder, Shelf shelf,
                                                   std::string_view game = "");

    Result<void> save(std::string_view record, Shelf shelf, Durability durability = Durability::cached);
    /// Carries on from a saved game. Its file goes once this one is written, under a new name, so that a
    /// client which is still playing it cannot overwrite this one's moves.
    void succeed(std::filesystem::path file) { file_ = std::move(file); }

    /// Empty until there is one.
    const std::filesystem::path& file() const { return file_; }

private:
    Result<std::filesystem::path> folder_;
    std::string stem_;
    std::string extension_;
    int serial_ = 0;
    std::filesystem::path file_;
};

}  // namespace parlour::terminal
