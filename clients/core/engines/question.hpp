#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "clients/core/state/clocks.hpp"
#include "clients/core/state/seats.hpp"
#include "games/referee.hpp"
#include "protocol/replies.hpp"

namespace parlour::core {

/// What an engine is asked. It is told only what `seat` can see of the game.
struct Question {
    enum class Kind : std::uint8_t {
        /// Nothing: the answer is that the engine is there.
        greeting,
        /// A bot's move, which varies with the game's seed.
        move,
        /// The move of full strength, on a fixed number of nodes.
        hint,
        /// The best move at a level, and its score.
        score,
        /// What the endgame tables say.
        table,
        /// The best few lines, which deepen until the question is withdrawn.
        analysis,
    };

    Kind kind;
    std::shared_ptr<const Referee> game;
    Seat seat;
    Level level = Level::max();
    /// For `score`: the one move to look at, if not all.
    std::string only_move;
    /// For `move`, in a game with clocks.
    std::array<protocol::SeatClock, max_seats> clocks;
};

/// What an engine has said to a question, so far or in the end.
struct Answer {
    static constexpr std::size_t most_lines = 3;

    /// Legal, and as the game writes it.
    std::string move;
    /// For the side to move. There is none when the move is forced.
    std::optional<protocol::InfoScore> score;
    std::optional<std::int64_t> depth;
    std::optional<std::int64_t> nodes;
    /// The best first.
    std::vector<protocol::Info> lines;
    std::optional<std::string> table_value;
};

}  // namespace parlour::core
