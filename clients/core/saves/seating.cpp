#include "clients/core/saves/seating.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "clients/core/state/moment.hpp"
#include "clients/core/words/game_traits.hpp"

namespace parlour::core {
namespace {

/// A word for each seat, such as `person:3 bot:max`.
constexpr std::string_view seating_tag = "Seating";
constexpr std::string_view any_person = "Player";
constexpr std::string_view any_bot = "Parlour ";
constexpr std::ptrdiff_t longest_name = 24;

bool fits_a_seat(std::string_view name) {
    const auto is_first_byte = [](char byte) { return (byte & 0xC0) != 0x80; };
    return printable(name) == name && std::ranges::count_if(name, is_first_byte) <= longest_name;
}

Result<SeatWish> parse_seat_wish(std::string_view text) {
    const std::string word = to_lower(text);
    if (word == "bot") {
        return SeatWish{.is_bot = true};
    }
    if (word.starts_with("bot:")) {
        const auto level = Level::parse(trim(text.substr(word.find(':') + 1)));
        return level ? Result(SeatWish{.is_bot = true, .level = *level}) : level.error();
    }
    if (word == "person" || word == "you") {
        return SeatWish{};
    }
    if (text.empty() || !fits_a_seat(text)) {
        return fail(
            errors::bad_value,
            "a seat is bot, bot:LEVEL, bot:RATING, person, or a name of 1 to {} printable characters, not {}",
            longest_name, quote(text));
    }
    return SeatWish{std::string(text)};
}

/// As the record has them, if it says; otherwise a person in the first seat, and bots in the rest.
Seats recall_seats(const records::Record& record) {
    const std::string text = record.details.tags.find(seating_tag).value_or("");
    const std::vector<std::string_view> words = split_words(text);
    const bool is_noted = std::ssize(words) == record.game->seats();
    std::vector<Occupant> occupants(record.game->seats());
    for (std::size_t index = 0; index < occupants.size(); ++index) {
        Occupant& occupant = occupants[index];
        occupant = {.side = traits_of(*record.type).side_name(seat_at(index)), .is_bot = index > 0};
        if (is_noted) {
            const std::vector<std::string_view> fields = split(words[index], ':');
            const auto level = Level::parse(fields.back());
            const std::string name =
                index < record.details.players.size() ? record.details.players[index] : "";
            occupant.is_bot = fields.front() == "bot";
            occupant.level = level ? *level : Level();
            occupant.name = !occupant.is_bot && is_own_name(name) && fits_a_seat(name) ? name : "";
        }
    }
    return {std::move(occupants), record.game->setup().rules.teams};
}

void place_people(Seats& seats, const SeatingPlan& plan, const std::string& seed) {
    std::vector<Seat> people = plan.people;
    if (plan.draws_lots) {
        people = {seat_at(scale_below(hash_text("side " + seed), seats.all().size()))};
    }
    for (const Seat seat : seats.all()) {
        Occupant& occupant = seats[seat];
        if (!plan.list.empty()) {
            const SeatWish& wish = plan.list[index_of(seat)];
            occupant = {occupant.side, wish.name, wish.level.value_or(occupant.level), wish.is_bot};
        } else if (plan.everyone != SeatingPlan::Everyone::unsaid) {
            occupant.is_bot = plan.everyone == SeatingPlan::Everyone::bot;
        } else if (!people.empty()) {
            occupant.is_bot = std::ranges::count(people, seat) == 0;
        }
        if (occupant.is_bot) {
            occupant.name.clear();
        }
    }
}

Result<void> set_levels(Seats& seats, const SeatingPlan& plan) {
    const auto has_own_level = [&](Seat seat) {
        return !plan.list.empty() && plan.list[index_of(seat)].level;
    };
    const std::string_view flag = !plan.levels.empty() && plan.levels.back().elo ? "elo" : "level";
    std::vector<Seat> bots = seats.bots();
    std::erase_if(bots, has_own_level);
    if (!plan.levels.empty() && bots.empty() && !seats.bots().empty()) {
        return fail(errors::bad_argument, "--{} has no bot to set, since --seats gives each its own level",
                    flag);
    }
    if (plan.levels.size() > 1 && plan.levels.size() != bots.size()) {
        return fail(errors::bad_argument, "--{} is given {} times for {}; give it once, or once for each",
                    flag, plan.levels.size(), count_of(std::ssize(bots), "bot"));
    }
    for (const Seat seat : seats.all()) {
        if (!plan.levels.empty() && !has_own_level(seat)) {
            seats[seat].level = plan.levels.front();
        }
    }
    for (std::size_t index = 1; index < plan.levels.size(); ++index) {
        seats[bots[index]].level = plan.levels[index];
    }
    return {};
}

}  // namespace

Result<std::vector<SeatWish>> parse_seat_list(std::string_view text) {
    std::vector<SeatWish> wishes;
    for (const std::string_view item : split(text, ',')) {
        const auto wish = parse_seat_wish(trim(item));
        if (!wish) {
            return wish.error();
        }
        if (!wish->name.empty() && std::ranges::count(wishes, wish->name, &SeatWish::name) > 0) {
            return fail(errors::bad_value, "two seats are called {}", quote(wish->name));
        }
        wishes.push_back(*wish);
    }
    if (wishes.size() < 2 || wishes.size() > max_seats) {
        return fail(errors::bad_value, "list 2 to {} seats with commas between, as in One,bot:4, not {}",
                    max_seats, quote(text));
    }
    return wishes;
}

Result<Seats> seat_players(const records::Record& record, const SeatingPlan& plan) {
    const Referee& game = *record.game;
    for (const Seat seat : plan.people) {
        if (number_of(seat) > game.seats()) {
            return no_such_seat(seat, game);
        }
    }
    if (!plan.list.empty() && std::ssize(plan.list) != game.seats()) {
        return fail(errors::bad_argument, "--seats lists {} seats for a table of {}", plan.list.size(),
                    game.seats());
    }
    Seats seats = recall_seats(record);
    place_people(seats, plan, game.setup().seed);
    const auto set = set_levels(seats, plan);
    return set ? Result(seats) : set.error();
}

Seats watched_seats(const records::Record& record) {
    Seats seats = recall_seats(record);
    for (const Seat seat : seats.all()) {
        seats[seat].is_bot = true;
    }
    return seats;
}

Seats board_seats(const GameType& type, const Referee& game, std::optional<Seat> player) {
    std::vector<Occupant> occupants;
    for (int index = 0; index < game.seats(); ++index) {
        const Seat seat = seat_at(index);
        occupants.push_back({.side = traits_of(type).side_name(seat), .is_bot = player && player != seat});
    }
    return {std::move(occupants), game.setup().rules.teams};
}

Result<void> name_seat(Seats& seats, Seat seat, std::string_view name) {
    name = trim(name);
    if (!fits_a_seat(name)) {
        return fail(errors::bad_value, "a name has up to {} printable characters, not {}", longest_name,
                    quote(name));
    }
    for (const Seat other : seats.all()) {
        if (other != seat && !name.empty() && seats[other].name == name) {
            return fail(errors::bad_value, "two seats are called {}", quote(name));
        }
    }
    seats[seat].name = name;
    return {};
}

Error no_such_seat(Seat seat, const Referee& game) {
    return fail(errors::bad_argument, "there is no seat {} at a table of {}", number_of(seat), game.seats());
}

void note_seats(const Seats& seats, records::Details& details) {
    std::vector<std::string> words;
    details.players.resize(seats.all().size());
    for (const Seat seat : seats.all()) {
        const Occupant& occupant = seats[seat];
        words.push_back(fmt::format("{}:{}", occupant.is_bot ? "bot" : "person", occupant.level.text()));
        std::string& name = details.players[index_of(seat)];
        if (!occupant.name.empty()) {
            name = occupant.name;
        } else if (!is_own_name(name)) {
            name = occupant.is_bot ? std::string(any_bot) + occupant.level.name() : std::string(any_person);
        }
    }
    details.tags.set(seating_tag, join(words));
}

bool notes_seats(const records::Record& record) {
    return record.details.tags.find(seating_tag).has_value();
}

bool is_own_name(std::string_view name) {
    return !name.empty() && name != any_person && !name.starts_with("Parlour level ") &&
           !name.starts_with("Parlour Elo ");
}

bool has_begun(const GameType& type, const Referee& game, const Seats& seats) {
    return std::ranges::any_of(movers_of(type, game),
                               [&](Seat mover) { return !seats[mover].is_bot || seats.people().empty(); });
}

}  // namespace parlour::core
