#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "clients/terminal/scene.hpp"
#include "games/registry.hpp"

namespace parlour::terminal {

/// A game at one point, with the log of how it came there. It is a value, and cheap to keep.
struct Moment {
    std::shared_ptr<const Referee> game;
    /// The last round, and before it as much as has happened since `watcher` moved.
    std::vector<Ply> recent;

    /// A game as it was after that many of its moves.
    static Moment retrace(const GameType& type, const Referee& game, std::size_t plies,
                          std::optional<Seat> watcher = {});

    Result<Moment> after(std::string_view move, std::optional<Seat> watcher = {}) const;
    /// Given the game one move on.
    Moment followed_by(std::shared_ptr<const Referee> next, std::optional<Seat> watcher = {}) const;
};

/// The turns that people have had, for undo and redo.
class History {
public:
    /// Adds a turn after the present one, in place of any that had been taken back.
    void keep(Moment turn);
    void forget();
    std::optional<Moment> undo();
    std::optional<Moment> redo();

private:
    std::vector<Moment> turns_;
    /// How many of them lead up to and include the present one.
    std::size_t reached_ = 0;
};

}  // namespace parlour::terminal
