#pragma once

#include "clients/web/server/messages/json.hpp"
#include "clients/web/server/tables/tables.hpp"

namespace parlour::web {

/// One visitor's games: those that are saved, and those that friends are still playing with them.
class Library {
public:
    Library(Tables& tables, Visitor visitor);

    const core::SavedGames& saved() const { return saved_; }
    /// With their ratings, and a tally against each opponent.
    Json list(bool only_unfinished) const;
    /// Refused while the record would show hidden tiles.
    Result<records::Record> open(const std::string& name) const;
    Result<Json> download(const std::string& name) const;
    Result<std::shared_ptr<Table>> resume(const Request& request);
    Result<void> erase(const Request& request);

private:
    Result<std::filesystem::path> file_named(const std::string& name) const;
    Result<records::Record> read(const std::string& name) const;

    Tables& tables_;
    Visitor visitor_;
    core::SavedGames saved_;
};

}  // namespace parlour::web
