#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "players/registry.hpp"
#include "tables/tablebase.hpp"

namespace parlour::engine {

/// The endgame tables that all sessions share, and their one cache.
class TablebaseCache {
public:
    explicit TablebaseCache(std::size_t cache_megabytes) : cache_(cache_megabytes) {}

    /// None if the folder is unnamed, or has no table for these rules. It is looked at again when files have
    /// come, gone or been mended, so a daemon finds what has been solved or copied since it started.
    std::shared_ptr<const tables::Tablebase> open(const std::filesystem::path& folder,
                                                  const players::PlayerType& game, const RuleSet& rules);

private:
    struct Entry {
        /// The folder's time, if a later change is sure to alter it.
        std::optional<std::filesystem::file_time_type> changed;
        std::shared_ptr<const tables::Tablebase> tablebase;
    };

    tables::BlockCache cache_;
    std::mutex mutex_;
    /// By the set's folder and rules. Only a folder that exists gets an entry, and house rules have folders
    /// of their own, so a client cannot add entries by trying rules.
    std::map<std::pair<std::filesystem::path, std::string>, Entry> entries_;
};

}  // namespace parlour::engine
