#include "clients/web/server/hall/library.hpp"

#include "base/text.hpp"
#include "clients/core/saves/rating.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/web/server/messages/errors.hpp"
#include "clients/web/server/messages/game_views.hpp"
#include "records/writer.hpp"

namespace parlour::web {
namespace {

Json summary_json(const core::GameSummary& game) {
    return {{"game", game.rules.game().name},
            {"title", game.rules.variant().title},
            {"date", game.date},
            {"players", game.players()},
            {"plies", game.plies},
            {"result", game.outcome ? Json(game.result()) : Json()},
            {"secret", core::traits_of(game.rules.game()).hides_hands && !game.outcome}};
}

Json ratings_json(std::span<const core::ListedGame> games) {
    Json ratings = Json::array();
    for (const core::Rating& rating : core::rate_people(games)) {
        ratings.push_back({{"person", rating.person},
                           {"title", rating.variant->title},
                           {"rating", rating.text(false)},
                           {"games", rating.games}});
    }
    return ratings;
}

Json tallies_json(std::span<const core::ListedGame> games) {
    Json tallies = Json::array();
    for (const auto& [person, title, opponent, won, drawn, lost] : core::tally_games(games)) {
        tallies.push_back({{"person", person},
                           {"title", title},
                           {"opponent", opponent},
                           {"won", won},
                           {"drawn", drawn},
                           {"lost", lost}});
    }
    return tallies;
}

}  // namespace

Library::Library(Tables& tables, Visitor visitor)
    : tables_(tables),
      visitor_(std::move(visitor)),
      saved_(tables.services().store.saved_games_of(visitor_)) {}

Json Library::list(bool only_unfinished) const {
    const TableStore& store = tables_.services().store;
    Json listed = Json::array();
    Json unreadable = Json::array();
    for (const std::string& id : store.tables_of(visitor_)) {
        const auto file = store.read(id);
        if (const auto read = file ? core::read_record(file->record, id) : file.error()) {
            listed.push_back(summary_json(core::summary_of(read->record)));
            listed.back()["table"] = id;
        }
    }
    const std::vector<core::ListedGame> games = list_games(
        saved_, only_unfinished ? std::optional(core::SavedGames::Stage::unfinished) : std::nullopt);
    for (const auto& [file, summary] : games) {
        if (summary) {
            listed.push_back(summary_json(*summary));
            listed.back()["saved"] = file.filename().string();
        } else {
            unreadable.push_back(file.filename().string());
        }
    }
    return {{"games", listed},
            {"unreadable", unreadable},
            {"ratings", ratings_json(games)},
            {"tallies", tallies_json(games)}};
}

Result<records::Record> Library::open(const std::string& name) const {
    auto record = read(name);
    const auto allowed = record ? check_no_secrets(*record) : Result<void>();
    return allowed ? std::move(record) : allowed.error();
}

Result<Json> Library::download(const std::string& name) const {
    const auto record = open(name);
    if (!record) {
        return record.error();
    }
    return download_json(*record->type, records::write_record(*record->type, *record->game, record->details));
}

Result<std::shared_ptr<Table>> Library::resume(const Request& request) {
    auto record = read(request.saved);
    if (!record || record->game->outcome()) {
        return record ? fail(errors::game_over, "that game is over") : record.error();
    }
    const std::filesystem::path file = saved_.find(request.saved);
    tables_.release(file, "this game has been taken up elsewhere");
    return tables_.create(resumed_table(*std::move(record), file, request, visitor_));
}

Result<void> Library::erase(const Request& request) {
    const std::string why = "this game has been deleted";
    if (request.saved.empty() == request.table.empty()) {
        return fail(errors::bad_message, "delete takes either saved or table");
    }
    if (!request.saved.empty()) {
        const auto file = file_named(request.saved);
        if (!file) {
            return file.error();
        }
        tables_.release(*file, why);
        const auto removed = core::SavedGames::remove(*file);
        return removed ? removed : disk_fault(removed.error());
    }
    const auto table = tables_.find(request.table);
    if (const auto place = table ? (*table)->place_of(visitor_) : table.error(); !place) {
        return place.error();
    }
    if ((*table)->file().is_shared() && (*table)->file().is_over) {
        return fail(errors::not_allowed,
                    "that table is the others' too; delete your saved game of it instead");
    }
    if ((*table)->file().is_in_play() && ((*table)->is_full() || !(*table)->place_of(visitor_, 0))) {
        return fail(errors::not_allowed, "others are playing that game, so resign it instead");
    }
    return tables_.remove(request.table, why);
}

Result<std::filesystem::path> Library::file_named(const std::string& name) const {
    const std::filesystem::path file = saved_.find(name);
    return file.empty() ? fail(errors::not_found, "you have no saved game {}", quote(name)) : Result(file);
}

Result<records::Record> Library::read(const std::string& name) const {
    const auto file = file_named(name);
    if (!file) {
        return file.error();
    }
    const auto bytes = read_file(*file);
    auto read = bytes ? core::read_record(*bytes, name) : disk_fault(bytes.error());
    return read ? Result(std::move(read->record)) : read.error();
}

}  // namespace parlour::web
