#include "clients/terminal/play/sitting.hpp"

#include <utility>

#include "clients/terminal/kit/phrases.hpp"
#include "clients/terminal/play/framing.hpp"
#include "clients/terminal/play/record_files.hpp"
#include "clients/terminal/play/seating.hpp"
#include "records/writer.hpp"

namespace parlour::terminal {

Sitting::Sitting(Surroundings surroundings, records::Record record, Company company)
    : surroundings_(std::move(surroundings)),
      type_(*record.type),
      company_(std::move(company)),
      viewer_(company_.you().value_or(Seat::p1)),
      autosave_(surroundings_.state_folder, type_) {
    begin(std::move(record));
}

Scene Sitting::scene() const {
    return {game(), now_.recent, company_, viewer_, within_margins(screen().look())};
}

Result<void> Sitting::play(std::string_view move) {
    auto next = now_.after(move, company_.you());
    if (!next) {
        return next.error();
    }
    go_to(*std::move(next));
    ++plies_played_;
    if (company_.people().empty() || game().outcome()) {
        return {};
    }
    if (const auto bar = view().bars_undo(company_, now_.recent.back())) {
        history_.forget();
        undo_bar_ = *bar;
        if (bars_told_.insert(*bar).second) {
            say(Line(*bar, styles::faint));
        }
    }
    if (!company_[game().turn()].is_bot) {
        history_.keep(now_);
    }
    return {};
}

bool Sitting::amend(const std::function<Result<void>(Referee&)>& change) {
    std::unique_ptr<Referee> changed = game().clone();
    if (const auto done = change(*changed); !done) {
        say(done.error());
        return false;
    }
    go_to({std::move(changed), now_.recent});
    return true;
}

void Sitting::undo() {
    if (const auto turn = history_.undo()) {
        go_to(*turn);
        say("Taken back.");
    } else {
        say("There is nothing to take back. " + undo_bar_);
    }
}

void Sitting::redo() {
    if (const auto turn = history_.redo()) {
        go_to(*turn);
        say("Played again.");
    } else {
        say("There is nothing to play again.");
    }
}

Result<void> Sitting::load(const std::string& file) {
    auto record = open_record(file, &view(), std::nullopt);
    if (!record) {
        return record.error();
    }
    if (record->game->seats() != game().seats()) {
        const Options alike{
            .seat = Seat::p1, .hotseat = company_.bots().empty(), .levels = {company_[viewer_].level}};
        company_ = *seat_company(view(), *record->game, alike, {});
        viewer_ = Seat::p1;
    }
    // The game that was in play keeps its file.
    autosave_ = Autosave(surroundings_.state_folder, type_);
    engines().reset();
    begin(*std::move(record));
    keep();
    return {};
}

std::string Sitting::record_text() const {
    records::Details details = details_;
    note_company(company_, details);
    return records::write_record(type_, game(), details);
}

void Sitting::set_level(Level level) {
    for (const Seat seat : company_.seats()) {
        company_[seat].level = level;
    }
    keep();
}

void Sitting::toggle(bool Look::*setting, std::string_view name) {
    Look look = screen().look();
    look.*setting = !(look.*setting);
    screen().set_look(look);
    requests_.wants_board = true;
    say(fmt::format("{}: {}.", name, look.*setting ? "on" : "off"));
}

std::optional<int> Sitting::score_for(Seat seat) {
    const auto score = engines().appraise(game(), seat, company_[seat].level);
    if (!score) {
        say(score.error());
        return std::nullopt;
    }
    return *score;
}

bool Sitting::keep(Durability durability) {
    if (autosave_.file().empty() && !has_begun(type_, game(), company_)) {
        return false;
    }
    const auto shelf = game().outcome() ? Autosave::Shelf::finished : Autosave::Shelf::unfinished;
    const auto saved = autosave_.save(record_text(), shelf, durability);
    if (!saved && !saving_has_failed_) {
        say(saved.error().within("the game is not being saved, so use `save FILE`"));
    }
    saving_has_failed_ = !saved;
    return !saving_has_failed_;
}

void Sitting::say(const Error& error) {
    if (error.code != errors::abandoned) {
        say(Line(sentence(error.message), styles::warning));
    }
}

Picture Sitting::take_notes() {
    return std::exchange(notes_, {});
}

void Sitting::begin(records::Record record) {
    now_ = Moment::retrace(type_, *record.game, record.game->moves().size(), company_.you());
    ++revision_;
    requests_.half_move.reset();
    details_ = std::move(record.details);
    history_.forget();
    undo_bar_.clear();
    if (!company_[game().turn()].is_bot) {
        history_.keep(now_);
    }
    for (const std::string& warning : record.warnings) {
        say(sentence(warning));
    }
    if (const auto stated = std::exchange(details_.stated, std::nullopt); stated && !game().outcome()) {
        say(fmt::format("The record says that {}, but play can go on.", stated_result(*stated, company_)));
    }
}

void Sitting::go_to(Moment moment) {
    now_ = std::move(moment);
    ++revision_;
    requests_.half_move.reset();
    keep();
}

}  // namespace parlour::terminal
