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
        /// The best lines, with their chances, and what the tables say. At full strength it takes a fixed
        /// number of nodes, and no earlier search counts, so the answer is always the same.
        study,
        /// The best move at a level, and its score.
        score,
        /// The moves that the opening book holds.
        book,
        /// What the endgame tables say, with no search.
        table,
        /// The best few lines, which deepen until the question is withdrawn.
        analysis,
    };

    Kind kind;
    std::shared_ptr<const Referee> game;
    Seat seat;
    Level level = Level::max();
    /// The moves to look at, if not all.
    std::string only_moves;
    /// How many lines are wanted.
    std::size_t lines = 1;
    /// For `study`. With none, it takes the time that `EngineSettings` has.
    std::optional<std::int64_t> nodes;
    /// For `move`, in a game with clocks.
    std::array<protocol::SeatClock, max_seats> clocks;
};

/// The lines that are shown beside a game in play.
inline constexpr std::size_t analysis_lines = 3;

/// What an engine has said to a question, so far or in the end.
struct Answer {
    /// Legal, and as the game writes it.
    std::string move;
    /// For the side to move. There is none when the move is forced.
    std::optional<protocol::InfoScore> score;
    std::optional<std::int64_t> depth;
    std::optional<std::int64_t> nodes;
    /// The best first.
    std::vector<protocol::Info> lines;
    std::optional<std::string> table_value;
    std::vector<std::string> book_moves;
};

}  // namespace parlour::core
