#pragma once

#include <string>
#include <vector>

#include "clients/core/state/moment.hpp"
#include "clients/core/state/seats.hpp"

namespace parlour::core {

/// A position with one right move.
struct Puzzle {
    static constexpr int hardest = 5;

    enum class Goal : std::uint8_t {
        /// The only move that wins, or that draws, by the endgame tables.
        win,
        draw,
        /// The only one that nets `seeds` within `within` moves of each side.
        gain,
        /// The play that ends the hand best in every deal that fits what the seat has seen.
        hand,
        /// The player's own blunder. Any move that a review finds sound will do.
        mend
    };

    const GameType* type = nullptr;
    Setup setup;
    /// Those that lead to the position.
    std::vector<std::string> moves;
    Goal goal = Goal::win;
    /// The answer, and what may follow it.
    std::vector<std::string> line;
    /// From 1. The player's own have none.
    int grade = 0;
    int seeds = 0;
    int within = 0;
    /// What the player did, for `mend`.
    std::string blunder;

    /// The same for the same position in any release.
    std::string id() const;
    Moment position() const { return Moment::retrace(*type, setup, moves); }
    const std::string& answer() const { return line.front(); }
    /// What the player is to find, as a sentence or two.
    std::string task() const;
};

/// Those that are built in, from the easiest.
std::vector<Puzzle> shipped_puzzles(const GameType& type);

}  // namespace parlour::core
