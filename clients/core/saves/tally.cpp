#include "clients/core/saves/tally.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <tuple>

#include <fmt/chrono.h>

#include "base/text.hpp"
#include "clients/core/saves/aid.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/words/rule_words.hpp"
#include "system/calendar.hpp"

namespace parlour::core {
namespace {

std::string player_name(const Seats& seats, Seat seat) {
    return seats[seat].is_bot ? seats[seat].level.name() : seats.name(seat);
}

/// Whether the seat's player can be known again in another game.
bool is_known(const Seats& seats, Seat seat) {
    return seats[seat].is_bot || !seats[seat].name.empty() || seat == seats.you();
}

/// The best place of each of a person's opponents. Bots of one level are one opponent.
std::map<std::string, int> rival_places(const GameSummary& game, Seat person) {
    std::map<std::string, int> places;
    for (const Seat other : game.seats.all()) {
        if (!game.seats.are_on_one_side(person, other) && is_known(game.seats, other)) {
            const int place = game.outcome->places[index_of(other)];
            int& best = places.emplace(player_name(game.seats, other), place).first->second;
            best = std::min(best, place);
        }
    }
    return places;
}

Result<GameSummary> summarise(const std::filesystem::path& file) {
    const auto record = open_record(file, nullptr);
    if (!record) {
        return record.error();
    }
    GameSummary summary = summary_of(*record);
    if (std::error_code ignored; summary.date.empty() || summary.date[0] == '?') {
        const auto written = std::chrono::file_clock::to_sys(last_write_time(file, ignored));
        summary.date = fmt::format("{:%Y.%m.%d}", local_time(written));
    }
    return summary;
}

}  // namespace

GameSummary summary_of(const records::Record& record) {
    return {rules_of(*record.type, *record.game),
            record.details.tags.find("Date").value_or(""),
            *seat_players(record),
            record.game->moves().size(),
            record.outcome(),
            is_unaided(record)};
}

std::string GameSummary::players() const {
    std::vector<std::string> names;
    for (const Seat seat : seats.all()) {
        names.push_back(player_name(seats, seat));
    }
    return join(names, ", ");
}

std::string GameSummary::result() const {
    if (!outcome) {
        return "unfinished";
    }
    return fmt::format("{} ({})", outcome->winner ? seats.team_name(*outcome->winner) + " won" : "drawn",
                       outcome->reason);
}

std::vector<ListedGame> list_games(const SavedGames& games, std::optional<SavedGames::Stage> stage) {
    std::vector<ListedGame> listed;
    for (const std::filesystem::path& file : games.files(stage)) {
        listed.push_back({file, summarise(file)});
    }
    return listed;
}

std::vector<Tally> tally_games(std::span<const ListedGame> games) {
    std::map<std::tuple<std::string, std::string_view, std::string>, Tally> by_key;
    const auto count = [&by_key](const GameSummary& game, Seat person) {
        const int own = game.outcome->places[index_of(person)];
        for (const auto& [opponent, place] : rival_places(game, person)) {
            const Tally blank{game.seats.name(person), game.rules.variant().title, opponent};
            Tally& tally =
                by_key.emplace(std::tuple(blank.person, blank.game, opponent), blank).first->second;
            tally.won += own < place ? 1 : 0;
            tally.drawn += own == place ? 1 : 0;
            tally.lost += own > place ? 1 : 0;
        }
    };
    for (const auto& [file, game] : games) {
        for (const Seat person : game && game->outcome ? game->seats.people() : std::vector<Seat>()) {
            if (is_known(game->seats, person)) {
                count(*game, person);
            }
        }
    }
    std::vector<Tally> tallies;
    tallies.reserve(by_key.size());
    for (auto& [key, tally] : by_key) {
        tallies.push_back(std::move(tally));
    }
    return tallies;
}

}  // namespace parlour::core
