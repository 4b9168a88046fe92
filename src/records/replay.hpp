#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>

#include "records/record_format.hpp"

namespace parlour::records {

inline constexpr std::size_t all_plies = std::numeric_limits<std::size_t>::max();

struct PlayedMoves {
    /// Exactly one move for each ply that was played.
    MoveList played;
    /// The first move that could not be played, with the reason, and whether any follow it.
    std::optional<WrittenMove> refused;
    Error error;
    bool is_refused_last = false;
};

/// Plays a line's moves on from where the game stands, up to `plies` of them.
PlayedMoves play_moves(const RecordFormat& format, Referee& game, MoveList list,
                       std::size_t plies = all_plies);

struct Replay {
    std::unique_ptr<Referee> game;
    MoveList played;
};

/// Plays a sheet's main line from a start, up to `plies` moves. Moves beyond the game's end, and a last one
/// that was broken off, add a warning to the sheet. An error has its place in front.
Result<Replay> replay(const RecordFormat& format, const Setup& setup, Sheet& sheet,
                      std::size_t plies = all_plies);

}  // namespace parlour::records
