#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/registry.hpp"
#include "system/files.hpp"

namespace parlour::core {

/// The state folder, where each game has a file under `unfinished` and then under `finished`. Only its owner
/// may read it, since a record holds the seed of the deals.
///
/// A file is named `GAME-DATE-TIME-TAG.SERIAL.pgn`. The serial number says which was saved last, as a time
/// would not once the system's clock had gone back.
class SavedGames {
public:
    enum class Stage : bool { unfinished, finished };

    /// `folder` is the state folder, or the reason that there is none.
    explicit SavedGames(Result<std::filesystem::path> folder);

    const Result<std::filesystem::path>& folder() const { return folder_; }
    /// The newest first.
    std::vector<std::filesystem::path> files(std::optional<Stage> stage = {}) const;
    /// Empty if there is none.
    std::filesystem::path newest(std::optional<Stage> stage = {}) const;
    /// The file of that name, in either stage. Empty if there is none.
    std::filesystem::path find(const std::string& name) const;
    static Stage stage_of(const std::filesystem::path& file);
    /// The newest unfinished game in which a person has moved, of any kind if `type` is null. Those passed
    /// over because they cannot be read are added to `faults`.
    Result<std::filesystem::path> last_unfinished(const GameType* type, std::vector<Error>& faults) const;

    /// A name that makes a file the newest.
    std::string next_name(const GameType& type) const;
    Result<std::filesystem::path> store(Stage stage, const std::string& name, std::string_view record,
                                        Durability durability) const;
    static Result<void> remove(const std::filesystem::path& file);

    /// Once the folder is there.
    void make_private() const;

private:
    std::vector<std::filesystem::path> unsorted_files(std::optional<Stage> stage) const;

    Result<std::filesystem::path> folder_;
};

}  // namespace parlour::core
