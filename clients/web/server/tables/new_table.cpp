#include "clients/web/server/tables/new_table.hpp"

#include "base/text.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/state/clock_notes.hpp"
#include "games/rule_set.hpp"

namespace parlour::web {
namespace {

constexpr int usual_pace = 600;
constexpr std::string_view help_tag = "EngineHelp";

TableFile hosted_file(const Request& request, const Visitor& host) {
    return {.places = {{.holder = host}},
            .watch_key = fresh_token(),
            .allows_help = request.help,
            .pace = request.pace.value_or(usual_pace)};
}

Result<void> seat_one(const SeatChoice& choice, Seat seat, core::Seats& seats, TableFile& file) {
    using Kind = SeatChoice::Kind;
    seats[seat] = {.side = seats[seat].side, .is_bot = choice.kind == Kind::bot};
    if (choice.kind == Kind::bot) {
        const auto level = core::Level::parse(choice.level);
        if (!level) {
            return level.error();
        }
        seats[seat].level = *level;
        if (level->follows_player) {
            file.following_seats.push_back(number_of(seat));
        }
        return {};
    }
    (choice.kind == Kind::here ? file.places.front() : file.places.emplace_back())
        .seats.push_back(number_of(seat));
    return name_seat(seats, seat, choice.name);
}

}  // namespace

Result<records::Record> record_for(const Request& request) {
    const auto type = find_game(request.game);
    if (!type) {
        return type.error();
    }
    const int players = request.players.value_or(std::max(static_cast<int>(request.seats.size()), 2));
    const auto rules = with_settings(
        **type, {.variant = request.variant, .players = players, .teams = request.teams}, request.rules);
    if (!rules) {
        return rules.error();
    }
    const Setup setup{*rules, request.position};
    if (request.clock.empty()) {
        return core::new_record(**type, setup);
    }
    const auto clock = core::TimeControl::parse(request.clock);
    return clock ? core::new_record(**type, setup, *clock) : clock.error();
}

Result<NewTable> table_for(records::Record record, const Request& request, const Visitor& host) {
    if (std::ssize(request.seats) != record.game->seats()) {
        return fail(errors::bad_value, "this game has {} seats, not {}", record.game->seats(),
                    request.seats.size());
    }
    if (record.game->outcome()) {
        return fail(errors::game_over, "the game is over in that position");
    }
    core::Seats seats = core::board_seats(*record.type, *record.game);
    TableFile file = hosted_file(request, host);
    for (const Seat seat : seats.all()) {
        if (const auto seated = seat_one(request.seats[index_of(seat)], seat, seats, file); !seated) {
            return seated.error();
        }
    }
    record.details.players.clear();
    return NewTable{std::move(record), seats, file};
}

NewTable resumed_table(records::Record record, const std::filesystem::path& source, const Request& request,
                       const Visitor& host) {
    const core::Seats seats = *core::seat_players(record);
    TableFile file = hosted_file(request, host);
    file.allows_help = !bars_help(record);
    for (const Seat seat : seats.people()) {
        file.places.front().seats.push_back(number_of(seat));
    }
    return {std::move(record), seats, file, source};
}

void note_help(NewTable& plan) {
    if (!plan.file.is_shared() && !plan.file.allows_help && plan.seats.people().size() > 1) {
        plan.record.details.tags.set(help_tag, "no");
    }
}

bool bars_help(const records::Record& record) {
    return record.details.tags.find(help_tag) == "no" && !record.game->outcome();
}

NewTable rematch_of(const Table& table) {
    const core::GameSession& session = table.session();
    const auto clocks = core::recall_clocks(session.record());
    Setup setup = session.game().setup();
    setup.seed.clear();
    const auto move_on = [&](std::vector<int>& numbers) {
        for (int& number : numbers) {
            number = number % session.game().seats() + 1;
        }
    };
    const TableFile& old = table.file();
    TableFile file{.places = old.places,
                   .watch_key = old.watch_key,
                   .allows_help = old.allows_help,
                   .pace = old.pace,
                   .following_seats = old.following_seats};
    move_on(file.following_seats);
    for (Place& place : file.places) {
        move_on(place.seats);
        place.has_record = false;
    }
    core::Seats seats = session.seats();
    for (const Seat seat : seats.all()) {
        const Seat next = seat_at(number_of(seat) % session.game().seats());
        seats[next] = session.seats()[seat];
        seats[next].side = session.seats()[next].side;
        seats[next].level.follows_player = std::ranges::count(file.following_seats, number_of(next)) > 0;
    }
    return {
        *core::new_record(session.type(), setup, clocks ? std::optional(clocks->control()) : std::nullopt),
        seats, file};
}

}  // namespace parlour::web
