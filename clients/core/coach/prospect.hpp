#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "clients/core/words/game_traits.hpp"
#include "protocol/replies.hpp"

namespace parlour::core {

/// The chance of winning is counted in these parts. A draw is half a win.
inline constexpr int sure_win = 1000;

/// `54%`.
std::string percent_text(int chance);
/// `+4%`.
std::string change_text(int change);

/// What a side can expect from a move or a position, and the line that leads there.
struct Prospect {
    int chance = sure_win / 2;
    std::optional<protocol::InfoScore> score;
    std::vector<std::string> line;

    /// From an engine's line for the seat to move, cut short at any move that is not legal. Without `wdl`,
    /// the chance is a guess from the score.
    static Prospect of(const protocol::Info& info, const GameType& type, const Referee& game);
    /// Of a finished game.
    static Prospect ended(const Outcome& outcome, Seat seat);

    /// The same for the other of two sides, whose move led here.
    Prospect before(const std::string& move) const;
    /// The moves to a forced win, or to a forced loss if it is negative.
    std::optional<int> mate() const;
    /// A quicker win is better too, though it is no more likely.
    bool is_better_than(const Prospect& other) const;
};

/// Why the first move of a line is good: by the rules, or else by the search.
std::optional<Reason> merit_of(const GameTraits& traits, const Referee& game, const Prospect& line);
/// Why it is worse than that of another.
std::optional<Reason> fault_of(const GameTraits& traits, const Referee& game, const Prospect& line,
                               const Prospect& better);

}  // namespace parlour::core
