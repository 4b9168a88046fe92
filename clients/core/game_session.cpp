#include "clients/core/game_session.hpp"

#include <utility>

#include "clients/core/saves/aid.hpp"
#include "clients/core/saves/rating.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/state/clock_notes.hpp"
#include "clients/core/words/narration.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/core/words/rule_words.hpp"
#include "records/writer.hpp"

// The game, its clocks and its file. All that concerns engines is in game_session_engines.cpp.
namespace parlour::core {
namespace {

/// A record from elsewhere has no seed, and its bots must not play alike every time.
EngineSeats engines_for(const records::Record& record, const Services& services) {
    const std::string& seed = record.game->setup().seed;
    return {services.engine, *record.type, seed.empty() ? fresh_seed() : seed, services.time};
}

}  // namespace

GameSession::GameSession(const records::Record& record, Seats seats, Services services,
                         const std::filesystem::path& source)
    : services_(std::move(services)),
      seats_(std::move(seats)),
      history_(record, seats_),
      engines_(engines_for(record, services_)),
      autosave_(services_.saved_games, record, source, services_.saving) {
    open(record);
}

std::vector<Milliseconds> GameSession::times() const {
    return clocks_ ? clocks_->times(services_.time()) : std::vector<Milliseconds>();
}

records::Record GameSession::record() const {
    records::Details details = details_;
    details.annotations = history_.annotations();
    note_seats(seats_, details);
    if (clocks_) {
        note_clocks(clocks_->control(), times(), details.tags);
    }
    return {&type(), game().clone(), std::move(details)};
}

std::string GameSession::record_text() const {
    const records::Record whole = record();
    return records::write_record(type(), *whole.game, whole.details);
}

std::vector<Notice> GameSession::take_notices() {
    return std::exchange(notices_, {});
}

Result<void> GameSession::play(Seat seat, std::string_view move) {
    const auto allowed = check_turn(seat);
    return allowed ? make_move(move) : allowed;
}

Result<void> GameSession::resign(Seat seat) {
    const auto allowed = check_person(seat);
    return allowed ? amend([seat](Referee& game) { return game.resign(seat); }) : allowed;
}

Result<void> GameSession::answer_draw(Seat seat, bool accepts) {
    check_flag();
    if (!check_person(seat) || game().draw_offer() != opponent_of(seat)) {
        return fail(errors::no_offer, "nobody has offered you a draw");
    }
    auto answered =
        amend([&](Referee& game) { return accepts ? game.accept_draw(seat) : game.decline_draw(seat); });
    if (answered && !accepts) {
        tell(Notice::Kind::news, seats_.does(seat, "decline") + " the draw.");
    }
    return answered;
}

Result<void> GameSession::check_undo(std::optional<Seat> whose) const {
    const auto target = history_.undo_target(seats_, whose);
    return target ? Result<void>() : target.error();
}

Result<void> GameSession::undo(std::optional<Seat> whose) {
    const bool was_over = game().outcome().has_value();
    if (auto undone = history_.undo(seats_, whose); !undone) {
        return undone;
    }
    take_aid("undo");
    if (was_over) {
        autosave_.try_again();
        is_worth_keeping_ = false;
    }
    reset_clocks();
    note_change();
    return {};
}

Result<void> GameSession::redo() {
    auto redone = history_.redo(seats_);
    if (redone) {
        reset_clocks();
        note_change();
    }
    return redone;
}

Result<void> GameSession::set_level(Level level) {
    Seats changed = seats_;
    for (const Seat seat : changed.all()) {
        changed[seat].level = level;
    }
    auto settled = settle_ratings(changed, rules_of(type(), game()), services_.saved_games);
    if (settled) {
        seats_ = changed;
        if (has_begun(type(), game(), seats_)) {
            take_aid("level");
        }
        keep();
    }
    return settled;
}

Result<void> GameSession::set_name(Seat seat, std::string_view name) {
    const auto allowed = check_person(seat);
    return allowed ? name_seat(seats_, seat, name) : allowed;
}

void GameSession::load(const records::Record& record) {
    if (record.game->seats() == game().seats()) {
        seats_ = seats_.with_teams(record.game->setup().rules.teams);
    } else {
        const auto everyone =
            seats_.bots().empty() ? SeatingPlan::Everyone::person : SeatingPlan::Everyone::unsaid;
        seats_ = *seat_players(
            record, {.people = {Seat::p1}, .everyone = everyone, .levels = {seats_[Seat::p1].level}});
    }
    history_ = History(record, seats_);
    engines_ = engines_for(record, services_);
    // The game that was in play keeps its file.
    autosave_ = Autosave(services_.saved_games, record);
    open(record);
    note_change();
}

bool GameSession::keep(Durability durability) {
    if (!is_worth_keeping_ || services_.saving == Saving::off) {
        return false;
    }
    const auto saved = autosave_.save(record_text(), game(), seats_, durability);
    if (!saved && !saving_has_failed_) {
        tell(Notice::Kind::unsaved, saved.error().message);
    }
    saving_has_failed_ = !saved;
    return !saving_has_failed_;
}

std::string GameSession::rating_news(bool is_ascii) const {
    const std::optional<Seat> person = seats_.only_person();
    if (!person || !game().outcome() || autosave_.file().empty() || seats_.has_bot_at_max()) {
        return "";
    }
    if (!is_unaided(record())) {
        return "Only a game played from the start, with no hint or undo, is rated.";
    }
    const Rating rating =
        rating_of(seats_.name(*person), rules_of(type(), game()), list_games(services_.saved_games));
    return sentence(fmt::format("{} rating is now {} ({:+.0f})", seats_.possessive(*person),
                                rating.text(is_ascii), rating.change));
}

void GameSession::take_aid(std::string_view kind) {
    note_aid(details_.tags, kind);
}

void GameSession::open(const records::Record& record) {
    details_ = record.details;
    clocks_ = recall_clocks(record);
    is_worth_keeping_ = !autosave_.file().empty() || (!game().outcome() && has_begun(type(), game(), seats_));
    for (const std::string& warning : record.warnings) {
        tell(Notice::Kind::news, sentence(warning));
    }
    if (const auto stated = std::exchange(details_.stated, std::nullopt); stated && !game().outcome()) {
        tell(Notice::Kind::news,
             fmt::format("The record says that {}, but play can go on.", stated_result(*stated, seats_)));
    }
}

Result<void> GameSession::check_person(Seat seat) const {
    if (number_of(seat) > game().seats() || seats_[seat].is_bot) {
        return fail(errors::not_your_seat, "no person has seat {}", number_of(seat));
    }
    return {};
}

Result<void> GameSession::check_turn(Seat seat) {
    check_flag();
    if (const auto outcome = game().outcome()) {
        return fail(errors::game_over, "the game is over ({})", outcome->reason);
    }
    if (seat != game().turn()) {
        return fail(errors::not_your_seat, "it is {} turn", seats_.possessive(game().turn()));
    }
    return check_person(seat);
}

Result<void> GameSession::make_move(std::string_view move) {
    const Seat mover = game().turn();
    if (auto played = history_.play(move); !played) {
        return played;
    }
    ++plies_played_;
    if (clocks_) {
        history_.note_time(clocks_->press(mover, services_.time()));
    }
    is_worth_keeping_ = is_worth_keeping_ || has_begun(type(), game(), seats_);
    const auto bar = seats_.people().empty() || game().outcome() ? std::nullopt : undo_bar(game(), seats_);
    if (bar && bars_told_.insert(*bar).second) {
        tell(Notice::Kind::aside, std::string(*bar));
    }
    note_change();
    return {};
}

Result<void> GameSession::amend(const std::function<Result<void>(Referee&)>& change) {
    if (auto changed = history_.amend(change); !changed) {
        return changed;
    }
    if (const auto outcome = game().outcome()) {
        is_worth_keeping_ = is_worth_keeping_ || !game().moves().empty() || outcome->reason == "timeout";
        if (clocks_) {
            clocks_->stop(services_.time());
        }
    }
    note_change();
    return {};
}

void GameSession::check_flag() {
    const std::optional<Seat> seat = running_clock();
    if (!seat) {
        return;
    }
    const Milliseconds now = services_.time();
    if (const Milliseconds gap = now - std::exchange(updated_at_, now);
        gap > longest_poll_gap && seats_[*seat].is_bot) {
        clocks_->excuse(gap, now);
    }
    if (clocks_->times(now)[index_of(*seat)].count() == 0) {
        static_cast<void>(amend([&](Referee& game) { return game.forfeit(*seat, "timeout"); }));
    }
}

void GameSession::reset_clocks() {
    if (clocks_) {
        clocks_ = Clocks(clocks_->control(), history_.times(clocks_->control()));
    }
}

void GameSession::note_change() {
    ++revision_;
    engines_.withdraw();
    awaited_.reset();
    keep();
}

}  // namespace parlour::core
