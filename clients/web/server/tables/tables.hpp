#pragma once

#include <map>
#include <memory>
#include <string>

#include "clients/web/server/tables/new_table.hpp"

namespace parlour::web {

struct TableLimits {
    /// In memory, since a screen shows them.
    std::size_t open = 2000;
    /// On disk. Beyond this, the oldest whose removal loses no game makes room.
    std::size_t kept = 10'000;
    /// Unfinished, shared, and with a place for one visitor.
    std::size_t for_each_visitor = 100;
};

/// Every table. One stays in memory while a screen shows it, and its clocks and bots rest otherwise.
class Tables {
public:
    Tables(TableServices services, TableLimits limits) : services_(std::move(services)), limits_(limits) {}
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;

    const TableServices& services() const { return services_; }
    std::size_t open_count() const { return open_.size(); }
    bool has_room() const { return open_.size() < limits_.open; }
    std::uint64_t plies_played() const { return plies_played_; }

    Result<std::shared_ptr<Table>> create(NewTable plan);
    Result<std::shared_ptr<Table>> find(const std::string& id);
    /// Tells its screens why, and deletes its file.
    Result<void> remove(const std::string& id, const std::string& why);
    /// The same for the table in memory, if there is one, that follows a saved game.
    void release(const std::filesystem::path& saved_file, const std::string& why);

    /// Says whether it should be called again soon.
    bool update();
    /// Keeps the time that the running clocks have used.
    void put_away();

private:
    struct OpenTable {
        std::shared_ptr<Table> table;
        core::Milliseconds shown_at;
        /// An idle table is looked at less often.
        core::Milliseconds due_at{0};
        std::uint64_t version = 0;
        std::uint64_t plies = 0;
    };

    Result<void> make_room(const TableFile& file);
    Result<std::shared_ptr<Table>> hold(Result<std::shared_ptr<Table>> table);
    Error no_room() const;

    TableServices services_;
    TableLimits limits_;
    std::map<std::string, OpenTable> open_;
    std::uint64_t plies_played_ = 0;
};

}  // namespace parlour::web
