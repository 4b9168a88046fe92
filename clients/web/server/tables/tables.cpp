#include "clients/web/server/tables/tables.hpp"

#include "clients/core/saves/rating.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/web/server/messages/errors.hpp"

namespace parlour::web {
namespace {

/// Time enough for a reload.
constexpr core::Milliseconds time_unshown{3000};
constexpr core::Milliseconds idle_glance{100};

}  // namespace

void Tables::put_away() {
    for (const auto& [id, open] : open_) {
        open.table->put_away();
    }
}

Result<std::shared_ptr<Table>> Tables::create(NewTable plan) {
    auto ready = settle_ratings(plan.seats, core::rules_of(*plan.record.type, *plan.record.game),
                                services_.store.saved_games_of(plan.file.places.front().holder));
    ready = ready ? make_room(plan.file) : ready;
    if (!ready) {
        return ready.error();
    }
    note_help(plan);
    constexpr std::size_t id_digits = 16;
    plan.file.id = fresh_token().substr(0, id_digits);
    for (Place& place : plan.file.places) {
        place.key = fresh_token();
    }
    return hold(Table::create(services_, plan.file, plan.record, plan.seats, plan.source));
}

Result<std::shared_ptr<Table>> Tables::find(const std::string& id) {
    if (const auto found = open_.find(id); found != open_.end()) {
        return found->second.table;
    }
    const auto file = has_room() ? services_.store.read(id) : no_room();
    return file ? hold(Table::restore(services_, *file)) : file.error();
}

Result<void> Tables::remove(const std::string& id, const std::string& why) {
    auto removed = services_.store.remove(id);
    if (const auto found = open_.find(id); removed && found != open_.end()) {
        found->second.table->close(why);
        open_.erase(found);
    }
    return removed;
}

void Tables::release(const std::filesystem::path& saved_file, const std::string& why) {
    for (const auto& [id, open] : open_) {
        if (open.table->session().saved_file() == saved_file) {
            static_cast<void>(remove(std::string(id), why));
            return;
        }
    }
}

bool Tables::update() {
    const core::Milliseconds now = services_.time();
    bool is_busy = false;
    for (auto next = open_.begin(); next != open_.end();) {
        const auto place = next++;
        OpenTable& open = place->second;
        Table& table = *open.table;
        open.shown_at = open.table.use_count() > 1 ? now : open.shown_at;
        if (now >= open.due_at || table.version() != open.version) {
            const bool is_waiting = table.update();
            is_busy = is_busy || is_waiting;
            open.due_at = is_waiting ? now : now + idle_glance;
            open.version = table.version();
            const std::uint64_t plies = table.session().plies_played();
            plies_played_ += plies - std::min(std::exchange(open.plies, plies), plies);
        }
        if (now - open.shown_at > time_unshown) {
            table.put_away();
            open_.erase(place);
        }
    }
    return is_busy;
}

Result<void> Tables::make_room(const TableFile& file) {
    if (!has_room()) {
        return no_room();
    }
    if (file.is_shared() &&
        services_.store.tables_of(file.places.front().holder).size() >= limits_.for_each_visitor) {
        return fail(errors::too_many, "you have {} unfinished games with friends; finish or delete one first",
                    limits_.for_each_visitor);
    }
    if (services_.store.size() < limits_.kept) {
        return {};
    }
    const std::string spare = services_.store.oldest_spare();
    return spare.empty()
               ? fail(errors::too_many, "the server keeps at most {} unfinished games", limits_.kept)
               : remove(spare, "the server needed this table for a newer game");
}

Result<std::shared_ptr<Table>> Tables::hold(Result<std::shared_ptr<Table>> table) {
    if (table) {
        open_[(*table)->file().id] = {*table, services_.time()};
    }
    return table;
}

Error Tables::no_room() const {
    return fail(errors::too_many, "the server has {} games open, and can take no more", limits_.open);
}

}  // namespace parlour::web
