#include "clients/web/server/tables/table_store.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "clients/web/server/messages/errors.hpp"

namespace parlour::web {
namespace {

namespace fs = std::filesystem;

fs::path tables_folder(const fs::path& state_folder) {
    return state_folder / "web" / "tables";
}

Result<TableFile> read_table(const fs::path& path) {
    const auto bytes = read_file(path);
    auto file = bytes ? TableFile::parse(*bytes) : bytes.error();
    if (file && file->id != path.stem()) {
        return fail(errors::bad_file, "{}: it is the table {}", printable(path.string()), quote(file->id));
    }
    return file || !bytes ? file : file.error().within(printable(path.string()));
}

}  // namespace

Result<TableStore> TableStore::open(const fs::path& state_folder) {
    auto lock = claim_folder(tables_folder(state_folder), "another parlour-web");
    if (!lock) {
        return lock.error();
    }
    core::SavedGames(state_folder).make_private();
    TableStore store(state_folder, *std::move(lock));
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(tables_folder(state_folder), ignored)) {
        if (const auto file = read_table(entry)) {
            store.note(*file, entry.last_write_time(ignored));
        } else {
            log_fault("passing over a table that cannot be read: " + file.error().message);
        }
    }
    return store;
}

Result<TableFile> TableStore::read(const std::string& id) const {
    if (!index_.contains(id)) {
        return fail(errors::not_found, "there is no such table");
    }
    const auto file = read_table(path_of(id));
    return file ? file : disk_fault(file.error());
}

Result<void> TableStore::write(const TableFile& file) {
    const auto written = write_file(path_of(file.id), file.text(), Durability::synced);
    is_sound_ = static_cast<bool>(written);
    if (!written) {
        return disk_fault(written.error());
    }
    note(file, fs::file_time_type::clock::now());
    return {};
}

Result<void> TableStore::remove(const std::string& id) {
    if (const auto removed = core::SavedGames::remove(path_of(id)); !removed) {
        return disk_fault(removed.error());
    }
    index_.erase(id);
    return {};
}

core::SavedGames TableStore::saved_games_of(const Visitor& visitor) const {
    return core::SavedGames(visitor.is_owner ? state_folder_
                                             : state_folder_ / "web" / "visitors" / visitor.token);
}

std::vector<std::string> TableStore::tables_of(const Visitor& visitor) const {
    std::vector<std::string> ids;
    for (const auto& [id, entry] : index_) {
        if (std::ranges::count(entry.holders, visitor.token) > 0) {
            ids.push_back(id);
        }
    }
    std::ranges::sort(ids, std::greater<>(), [this](const std::string& id) { return index_.at(id).written; });
    return ids;
}

std::string TableStore::oldest_spare() const {
    const auto oldest = std::ranges::min_element(
        index_, {}, [](const auto& item) { return std::pair(item.second.is_in_play, item.second.written); });
    return oldest == index_.end() || oldest->second.is_in_play ? "" : oldest->first;
}

fs::path TableStore::path_of(const std::string& id) const {
    return tables_folder(state_folder_) / (id + ".json");
}

void TableStore::note(const TableFile& file, fs::file_time_type written) {
    Entry entry{.is_in_play = file.is_in_play(), .written = written};
    for (const Place& place : file.places) {
        if (file.is_unsettled()) {
            entry.holders.push_back(place.holder.token);
        }
    }
    index_[file.id] = std::move(entry);
}

}  // namespace parlour::web
