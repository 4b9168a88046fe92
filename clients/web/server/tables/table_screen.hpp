#pragma once

#include <memory>
#include <optional>
#include <string>

#include "clients/web/server/messages/activity.hpp"
#include "clients/web/server/tables/tables.hpp"

namespace parlour::web {

/// A table as one screen has it: from a place, or as a watcher. All that the screen is sent of the game is
/// made here.
class TableScreen final : public Activity {
public:
    /// Links begin with `base_url`.
    TableScreen(Tables& tables, std::shared_ptr<Table> table, std::optional<Table::PlaceId> place,
                std::string base_url);
    TableScreen(const TableScreen&) = delete;
    TableScreen& operator=(const TableScreen&) = delete;
    ~TableScreen() override;

    Result<Json> obey(const Request& request) override;
    std::uint64_t version() const override { return table_->version(); }
    Json view() const override;

private:
    /// Why the screen has lost the table, if it has.
    std::string closure() const;
    std::optional<Seat> viewer() const { return place_ ? table_->viewer_at(*place_) : std::nullopt; }
    bool has_turn() const;
    Json seats_json() const;
    Json proposal_json() const;
    Json links() const;
    Result<Json> look(std::size_t ply) const;
    Result<void> rematch();

    Tables& tables_;
    std::shared_ptr<Table> table_;
    std::optional<Table::PlaceId> place_;
    /// The token of the place's holder when the screen came.
    std::string holder_;
    std::string base_url_;
};

/// What someone who has a place's link is told before they take it.
Json invitation_json(const Table& table, Table::PlaceId place);

}  // namespace parlour::web
