#pragma once

#include <optional>

#include "clients/core/state/moment.hpp"
#include "clients/core/state/seats.hpp"
#include "clients/web/server/messages/json.hpp"
#include "games/rule_set.hpp"
#include "records/record.hpp"

// The parts that the views of tables, studies, puzzles and lessons share.
namespace parlour::web {

/// All that a page draws a board from, as that seat or an onlooker sees it. No hidden tile is in it.
Json board_json(const GameType& type, const core::Moment& now, const core::Seats& seats,
                std::optional<Seat> viewer, bool may_move);

/// Each move with its seat, and its number as the record has it.
Json moves_json(const GameType& type, const Referee& game);

/// Each seat's side, name and level.
Json players_json(const core::Seats& seats);

/// The game's title, its variant's, and how it is played.
Json about_json(const RuleSet& rules);

/// `query catalogue`, with each game's title and blurb.
Json page_catalogue();

/// A record to save, and a name for its file.
Json download_json(const GameType& type, const std::string& text);

/// Refuses a record whose seed would show the hands of a game that can still be played.
Result<void> check_no_secrets(const records::Record& record);

}  // namespace parlour::web
