#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "clients/core/state/moment.hpp"
#include "clients/core/state/seats.hpp"

namespace parlour::core {

/// What one seat, or an onlooker, may be told of a game, as plain data. No hidden tile is in it.
struct SeatState {
    struct Choice {
        std::string move;
        /// What it would do. It may be empty.
        std::string description;
    };

    /// The recent moves in words, oldest first.
    std::vector<std::string> story;
    /// The legal moves, in the game's order. None unless the viewer is the person to move.
    std::vector<Choice> choices;
    /// Sentences on a finished game. The last says who won.
    std::vector<std::string> ending;
};

SeatState seat_state(const GameType& type, const Moment& now, const Seats& seats, std::optional<Seat> viewer);

}  // namespace parlour::core
