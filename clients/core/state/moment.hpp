#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/registry.hpp"

namespace parlour::core {

/// One move, as the game before and after it.
struct Ply {
    std::shared_ptr<const Referee> before;
    std::shared_ptr<const Referee> after;

    Seat seat() const { return before->turn(); }
    const std::string& move() const { return after->moves().back(); }
};

/// A game at one point, with the last few moves that led there. It is a value, and cheap to keep.
struct Moment {
    std::shared_ptr<const Referee> game;
    /// Oldest first: the last round, and before it as much as has happened since `watcher` moved.
    std::vector<Ply> recent;

    /// The game that these legal moves make.
    static Moment retrace(const GameType& type, const Setup& setup, std::span<const std::string> moves,
                          std::optional<Seat> watcher = {});

    Result<Moment> after(std::string_view move, std::optional<Seat> watcher = {}) const;
    /// Given the game one move on.
    Moment followed_by(std::shared_ptr<const Referee> next, std::optional<Seat> watcher = {}) const;
};

/// The seat that made each of a game's moves.
std::vector<Seat> movers_of(const GameType& type, const Referee& game);
/// The number of each, as the record has it: `12.` or `12...`.
std::vector<std::string> move_numbers(const GameType& type, const Referee& game);

}  // namespace parlour::core
