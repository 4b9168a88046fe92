#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "clients/core/state/seats.hpp"
#include "records/record.hpp"

// Who sits where: as it is asked for, and as a record keeps it.
namespace parlour::core {

/// One item of a list such as `One,bot,Three,bot:4`.
struct SeatWish {
    /// Empty for a bot, and for `person`.
    std::string name;
    bool is_bot = false;
    std::optional<Level> level;
};

Result<std::vector<SeatWish>> parse_seat_list(std::string_view text);

/// What is asked for. At most one of the first four is given; with none, a record's own seating stands.
struct SeatingPlan {
    std::vector<SeatWish> list;
    /// The seats that people take. Bots take the rest.
    std::vector<Seat> people;
    /// One person, in a seat that the game's seed chooses.
    bool draws_lots = false;
    enum class Everyone : std::uint8_t { unsaid, person, bot } everyone = Everyone::unsaid;
    /// One for all the bots that `list` gives no level, or one for each of them.
    std::vector<Level> levels;
};

/// By default a person takes the first seat, against bots.
Result<Seats> seat_players(const records::Record& record, const SeatingPlan& plan = {});
/// For a record that is only watched: people keep their names, but no seat is anyone's to play.
Seats watched_seats(const records::Record& record);
/// For a board on which the player has one side, or with none, every side.
Seats board_seats(const GameType& type, const Referee& game, std::optional<Seat> player = {});
/// Gives a person a name that fits and that no other seat has. An empty one is none.
Result<void> name_seat(Seats& seats, Seat seat, std::string_view name);
Error no_such_seat(Seat seat, const Referee& game);

/// Writes who sat where, so that `seat_players` can read it back.
void note_seats(const Seats& seats, records::Details& details);
/// Whether the record says who sat where, as those of games played here do.
bool notes_seats(const records::Record& record);

/// Whether the record gives a seat a name of its own, rather than one that stands for any person or bot.
bool is_own_name(std::string_view name);

/// Whether a person has moved; or, where none plays, a bot.
bool has_begun(const GameType& type, const Referee& game, const Seats& seats);

}  // namespace parlour::core
