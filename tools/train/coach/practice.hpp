#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "games/registry.hpp"
#include "players/player.hpp"
#include "search/transposition_table.hpp"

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

/// A hash table, which may last for a game as an engine's does.
struct Memory {
    explicit Memory(std::size_t size) : buckets(size) {}

    std::vector<search::TranspositionTable::Bucket> buckets;
    unsigned generation = 0;
};

/// What the seat to move makes of its view. With no `kept` memory, it knows nothing of earlier searches.
Thought think(const GameType& type, const Referee& game, const players::SearchOptions& options,
              const search::Limits& limits = {}, Memory* kept = nullptr);

/// 1 if that seat's side won, a half for a draw, and otherwise 0.
double result_for(Seat seat, const Outcome& outcome);

}  // namespace parlour::train
