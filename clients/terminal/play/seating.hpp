#pragma once

#include <optional>
#include <string>

#include "clients/terminal/view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

/// Seats people and bots as the options say and, where they are silent, as a record of ours does.
Result<Company> seat_company(const View& view, const Referee& game, const Options& options,
                             const records::Details& details);

/// Whether a person has moved; or, where none plays, a bot.
bool has_begun(const GameType& type, const Referee& game, const Company& company);

Error no_such_seat(Seat seat, const Referee& game);

/// For a record that is only watched: every seat goes by its side's name.
Company spectated_company(const View& view, const Referee& game);

/// Writes who sat where, so that `seat_company` can read it back.
void note_company(const Company& company, records::Details& details);

}  // namespace parlour::terminal
