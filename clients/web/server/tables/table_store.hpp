#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "clients/core/saves/saved_games.hpp"
#include "clients/web/server/tables/table_file.hpp"

namespace parlour::web {

/// The tables on disk, a file each, and who has a place at which.
class TableStore {
public:
    /// Keeps other servers out of the folder for as long as it lives.
    static Result<TableStore> open(const std::filesystem::path& state_folder);

    std::size_t size() const { return index_.size(); }
    /// Whether the last write went well.
    bool is_sound() const { return is_sound_; }

    Result<TableFile> read(const std::string& id) const;
    /// It is on the disk when this returns.
    Result<void> write(const TableFile& file);
    Result<void> remove(const std::string& id);

    /// The owner's are the terminal's. Anyone else has a folder of their own.
    core::SavedGames saved_games_of(const Visitor& visitor) const;
    /// The unfinished shared tables at which a visitor has a place, the latest first.
    std::vector<std::string> tables_of(const Visitor& visitor) const;
    /// The least lately used of those whose removal would lose no game. Empty if there is none.
    std::string oldest_spare() const;

private:
    struct Entry {
        /// Empty unless it is shared and unfinished.
        std::vector<std::string> holders;
        bool is_in_play = false;
        std::filesystem::file_time_type written;
    };

    TableStore(std::filesystem::path state_folder, Descriptor lock)
        : state_folder_(std::move(state_folder)), lock_(std::move(lock)) {}

    std::filesystem::path path_of(const std::string& id) const;
    void note(const TableFile& file, std::filesystem::file_time_type written);

    std::filesystem::path state_folder_;
    Descriptor lock_;
    std::map<std::string, Entry> index_;
    bool is_sound_ = true;
};

}  // namespace parlour::web
