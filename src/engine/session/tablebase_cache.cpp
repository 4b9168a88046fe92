#include "engine/session/tablebase_cache.hpp"

#include <chrono>
#include <system_error>

namespace parlour::engine {
namespace {

/// File times move in ticks of some milliseconds, so a folder that has just changed may change again unseen.
bool is_settled(std::filesystem::file_time_type changed) {
    return std::chrono::abs(std::chrono::file_clock::now() - changed) > std::chrono::milliseconds(50);
}

}  // namespace

std::shared_ptr<const tables::Tablebase> TablebaseCache::open(const std::filesystem::path& folder,
                                                              const players::PlayerType& game,
                                                              const RuleSet& rules) {
    const auto set = game.table_set != nullptr ? game.table_set(rules) : std::nullopt;
    if (folder.empty() || !set) {
        return nullptr;
    }
    std::error_code absent;
    const auto changed = std::filesystem::last_write_time(folder / set->folder, absent);
    if (absent) {
        return nullptr;
    }
    const std::lock_guard lock(mutex_);
    Entry& entry = entries_[{folder / set->folder, set->rules}];
    if (entry.changed != changed || entry.tablebase->has_mended_file()) {
        entry = {is_settled(changed) ? std::optional(changed) : std::nullopt,
                 std::make_shared<const tables::Tablebase>(folder, game.table_catalogue(rules), cache_)};
        if (game.prepare_tables != nullptr && !entry.tablebase->is_empty()) {
            game.prepare_tables(rules, *entry.tablebase);
        }
    }
    return entry.tablebase->is_empty() ? nullptr : entry.tablebase;
}

}  // namespace parlour::engine
