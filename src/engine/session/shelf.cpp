#include "engine/session/shelf.hpp"

#include <system_error>

namespace parlour::engine {

std::shared_ptr<const tables::Library> Shelf::library(const std::filesystem::path& folder,
                                                      const players::PlayerType& game,
                                                      const std::string& variant) {
    if (folder.empty() || game.table_catalogue == nullptr) {
        return nullptr;
    }
    std::error_code absent;
    const auto changed = std::filesystem::last_write_time(folder / game.game, absent);
    if (absent) {
        return nullptr;
    }
    const std::lock_guard lock(mutex_);
    Entry& entry = entries_[{folder / game.game, variant}];
    if (!entry.library || entry.changed != changed) {
        entry = {changed,
                 std::make_shared<const tables::Library>(folder, game.table_catalogue(variant), cache_)};
        if (game.prepare_tables != nullptr && !entry.library->is_empty()) {
            game.prepare_tables();
        }
    }
    return entry.library->is_empty() ? nullptr : entry.library;
}

}  // namespace parlour::engine
