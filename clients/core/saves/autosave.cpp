#include "clients/core/saves/autosave.hpp"

#include <utility>

#include "base/text.hpp"
#include "clients/core/saves/seating.hpp"

namespace parlour::core {
namespace {

using Stage = SavedGames::Stage;

std::string identity_of(const Referee& game, const Outcome& outcome, const Seats& seats) {
    std::vector<std::string> lines{join(game.moves()), join(outcome.places), outcome.reason};
    for (const Seat seat : seats.all()) {
        lines.push_back(seats[seat].is_bot ? "bot:" + seats[seat].level.text() : seats[seat].name);
    }
    return join(lines, "\n");
}

void replace_file(std::filesystem::path& file, const std::filesystem::path& newer) {
    if (file != newer) {
        static_cast<void>(SavedGames::remove(std::exchange(file, newer)));
    }
}

}  // namespace

Autosave::Autosave(SavedGames games, const records::Record& record, const std::filesystem::path& source,
                   Saving saving)
    : games_(std::move(games)), type_(record.type) {
    if (saving == Saving::in_place) {
        file_ = source;
        name_ = source.filename();
    }
    if (SavedGames::stage_of(source) == Stage::unfinished) {
        file_ = source;
    } else if (const auto outcome = record.game->outcome()) {
        tries_[identity_of(*record.game, *outcome, *seat_players(record))] = source;
    }
}

Result<void> Autosave::save(std::string_view record, const Referee& game, const Seats& seats,
                            Durability durability) {
    if (name_.empty() || (durability == Durability::synced && file_ != games_.newest())) {
        name_ = games_.next_name(*type_);
    }
    const std::optional<Outcome> outcome = game.outcome();
    const auto stored =
        games_.store(outcome ? Stage::finished : Stage::unfinished, name_, record, durability);
    if (!stored) {
        return stored.error();
    }
    replace_file(file_, *stored);
    if (outcome) {
        // The new record has every variation that the earlier try had.
        replace_file(tries_[identity_of(game, *outcome, seats)], *stored);
    }
    return {};
}

void Autosave::try_again() {
    name_.clear();
    file_.clear();
}

}  // namespace parlour::core
