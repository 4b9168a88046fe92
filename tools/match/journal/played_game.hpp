#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/seat.hpp"
#include "tools/match/plan/tournament.hpp"

namespace parlour::match {

/// The reason of a game that the tool ended before the rules did.
inline constexpr std::string_view adjudicated = "adjudication";

struct Forfeit {
    Seat seat;
    /// What the engine did, in a sentence.
    std::string detail;
};

/// What an annotated PGN says of a game, beyond its moves. It differs from run to run.
struct Commentary {
    /// Local time, as `2026-03-14T15:09:26 +0100`.
    std::string start_time;
    /// Each seat's, as the `TimeControl` tag has it.
    std::vector<std::string> time_controls;
    /// By ply. Any may be empty, and those at the end may be missing.
    std::vector<std::string> comments;
};

/// A finished game, as the journal keeps it.
struct PlayedGame {
    GameId id;
    /// The engine in each seat.
    std::vector<std::size_t> seating;
    std::optional<std::string> position;
    /// Of the deals; empty in a game without chance.
    std::string seed;
    /// With spaces between, the opening's included.
    std::string moves;
    /// Each seat's, from 1.
    std::vector<int> places;
    /// The rules' word for the ending, `adjudication`, or the fault behind a forfeit.
    std::string reason;
    std::optional<Forfeit> forfeit;
    std::optional<Commentary> commentary;
};

}  // namespace parlour::match
