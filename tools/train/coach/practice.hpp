#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "games/registry.hpp"
#include "players/player.hpp"

// Games between the engine's own players, with no protocol between.
namespace parlour::train {

/// A new game. Where no deal makes it differ from the next, it has four random plies, as in a match.
std::unique_ptr<Referee> open_game(const GameType& type, const Rules& rules, std::uint64_t seed);

struct Thought {
    std::vector<players::ScoredLine> lines;
    /// The best move after each iteration.
    std::vector<std::string> favourites;
    search::Nodes nodes = 0;
    std::size_t stage = 0;

    const std::string& move() const { return lines.front().pv.front(); }
};

/// What the seat to move makes of its view, with no memory of earlier searches.
Thought think(const GameType& type, const Referee& game, const players::SearchOptions& options,
              const search::Limits& limits = {}, const tables::Tablebase* tablebase = nullptr);

/// 1 if that seat's side won, a half for a draw, and otherwise 0.
double result_for(Seat seat, const Outcome& outcome);

}  // namespace parlour::train
