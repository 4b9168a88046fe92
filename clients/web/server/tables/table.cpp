#include "clients/web/server/tables/table.hpp"

#include <algorithm>

#include "clients/core/saves/record_files.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/web/server/messages/activity.hpp"

// A table's life: making it, writing it, and letting it run. What its people do is in table_actions.cpp.
namespace parlour::web {
namespace {

/// After an engine or the disk has failed.
constexpr core::Milliseconds pause_after_trouble{2000};
constexpr auto gone_elsewhere = "this game has been deleted, or taken up elsewhere";

}  // namespace

Result<std::shared_ptr<Table>> Table::create(const TableServices& services, TableFile file,
                                             const records::Record& record, const core::Seats& seats,
                                             const std::filesystem::path& source) {
    const auto table = std::make_shared<Table>(services, std::move(file));
    table->session_.emplace(record, seats, table->session_services(core::Saving::under_new_name), source);
    table->session_->keep();
    const auto written = table->commit(table->file_);
    return written ? Result(table) : written.error();
}

Result<std::shared_ptr<Table>> Table::restore(const TableServices& services, TableFile file) {
    const auto table = std::make_shared<Table>(services, std::move(file));
    const auto loaded = table->load();
    return loaded ? Result(table) : loaded.error();
}

bool Table::is_full() const {
    return std::ranges::none_of(file_.places, &Place::is_open);
}

bool Table::update() {
    if (!closure_.empty() || file_.is_over || !is_full()) {
        return false;
    }
    if (session_->seats()[session_->game().turn()].is_bot && is_gone()) {
        return false;
    }
    begin_turn();
    const bool was_waiting = session_->is_waiting();
    Result<void> went_on = session_->update();
    if (went_on && session_->revision() != written_revision_) {
        went_on = commit(file_);
    }
    if (!went_on) {
        notices_ = {
            {core::Notice::Kind::warning, core::sentence(went_on.error().message) + " Trying again."}};
        bot_moves_at_ = services_.time() + pause_after_trouble;
    }
    hear_session();
    version_ += was_waiting && !session_->is_waiting() ? 1 : 0;
    return session_->is_waiting() || session_->seats()[session_->game().turn()].is_bot;
}

void Table::put_away() {
    if (session_->running_clock() && !is_gone()) {
        session_->check_flag();
        session_->keep();
        static_cast<void>(commit(file_));
    }
}

void Table::close(std::string why) {
    closure_ = std::move(why);
    ++version_;
}

core::Services Table::session_services(core::Saving saving) const {
    // The terminal could take up a shared game that was among the saved ones, and see every hand.
    return {services_.engine, services_.store.saved_games_of(file_.places.front().holder), services_.time,
            file_.is_shared() ? core::Saving::off : saving};
}

Result<void> Table::load() {
    const auto read = core::read_record(file_.record, "the table " + file_.id);
    if (!read) {
        return disk_fault(read.error());
    }
    const core::Services services = session_services(core::Saving::in_place);
    const std::filesystem::path source = services.saved_games.find(file_.saved);
    if (!file_.saved.empty() && source.empty()) {
        return fail(errors::not_found, "{}", gone_elsewhere);
    }
    session_.emplace(read->record, *core::seat_players(read->record), services, source);
    written_revision_ = session_->revision();
    // The saved game may have an ending that the table never came to write.
    if (!file_.is_over && core::SavedGames::stage_of(source) == core::SavedGames::Stage::finished) {
        session_->keep();
    }
    hand_out_record();
    return {};
}

void Table::begin_turn() {
    const Seat turn = session_->game().turn();
    const bool is_due = session_->seats()[turn].is_bot
                            ? services_.time() >= bot_moves_at_
                            : std::ranges::none_of(file_.places, [&](const Place& place) {
                                  return place.has(turn) && !viewer_at(&place - file_.places.data());
                              });
    if (is_due && is_full()) {
        const auto before = session_->running_clock();
        session_->begin_turn();
        version_ += session_->running_clock() != before ? 1 : 0;
    }
}

void Table::hear_session() {
    for (core::Notice& notice : session_->take_notices()) {
        if (notice.kind == core::Notice::Kind::unsaved) {
            log_fault(notice.text);
            notice = {core::Notice::Kind::warning, "The game could not be put among your saved games."};
        }
        if (notice.kind != core::Notice::Kind::aside) {
            std::erase_if(notices_, [&](const core::Notice& older) { return older.kind == notice.kind; });
            notices_.push_back(std::move(notice));
            ++version_;
        }
    }
}

Result<void> Table::commit(TableFile changed) {
    const bool has_moved_on = session_->revision() != written_revision_;
    changed.record = session_->record_text();
    changed.revision += has_moved_on ? 1 : 0;
    changed.is_over = session_->game().outcome().has_value();
    changed.saved = session_->saved_file().filename();
    if (changed.is_over != file_.is_over) {
        changed.rating_news = session_->rating_news(false);
    }
    Result<void> written = services_.store.write(changed);
    ++version_;
    if (!written) {
        file_.saved = changed.saved;
        if (const auto loaded = file_.record.empty() ? written : load(); !loaded) {
            close(loaded.error().message);
        }
        return written;
    }
    file_ = std::move(changed);
    written_revision_ = session_->revision();
    if (has_moved_on) {
        is_hand_turned_up_ = false;
        proposal_.reset();
        notices_.clear();
        bot_moves_at_ = services_.time() + bots_pause();
    }
    hand_out_record();
    begin_turn();
    hear_session();
    return {};
}

/// Only once the ending is on the disk, since the record has the seed of the deals.
void Table::hand_out_record() {
    if (!file_.is_over || !file_.is_unsettled()) {
        return;
    }
    std::set<std::filesystem::path> served;
    for (Place& place : file_.places) {
        const core::SavedGames games = services_.store.saved_games_of(place.holder);
        if (!place.has_record && !served.contains(*games.folder())) {
            const auto stored =
                games.store(core::SavedGames::Stage::finished, games.next_name(session_->type()),
                            file_.record, Durability::synced);
            if (!stored) {
                log_fault(stored.error().message);
                continue;
            }
        }
        place.has_record = true;
        served.insert(*games.folder());
    }
    static_cast<void>(services_.store.write(file_));
}

bool Table::is_gone() {
    if (const std::filesystem::path& saved = session_->saved_file();
        closure_.empty() && !saved.empty() && !has_contents(saved)) {
        close(gone_elsewhere);
    }
    return !closure_.empty();
}

/// Long enough for the last move to be seen.
core::Milliseconds Table::bots_pause() const {
    const Effects last = session_->game().last_effects(std::nullopt);
    const auto* const sown = find_effect<effects::SeedsSown>(last);
    const std::size_t fifths = 5 + (sown != nullptr ? sown->houses.size() : 0) +
                               (find_effect<effects::HandEnded>(last) != nullptr ? 20 : 0);
    return core::Milliseconds(file_.pace * fifths / 5);
}

}  // namespace parlour::web
