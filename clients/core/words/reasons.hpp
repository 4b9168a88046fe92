#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "clients/core/state/seats.hpp"
#include "games/referee.hpp"

// Why a move is good or bad. Each reason is worked out by playing moves on the referee, from no more than the
// mover can see, so it is true. Where none is found, nothing is said.
namespace parlour::core {

struct Reason {
    enum class Kind : std::uint8_t {
        // For a move.
        wins,
        /// By the search: in `amount` moves.
        forces_win,
        /// It gains `amount` at once.
        takes,
        /// Whatever the reply, the next move can gain `amount` or more.
        takes_next,
        /// No reply gains anything, though after most other moves one would.
        guards,
        goes_out,
        /// It leaves face `amount` open, which `seat`, the next opponent, has shown that it lacks.
        blocks,
        /// It leaves no end of face `amount`, which `seat`, the partner, has shown that it lacks.
        covers,
        // Against it, beside a better one.
        loses,
        /// By the search: the opponent wins in `amount` moves.
        allows_win,
        /// The better move gains `amount` at once, which is more.
        misses,
        /// A reply at `place`, or with that tile, gains `amount`, which is more than after the better move.
        exposes,
        /// The reply `place` is one that `takes_next`.
        allows_next,
        /// It leaves face `amount` open, which `seat`, the partner, has shown that it lacks.
        starves,
    };
    /// What is gained.
    enum class Unit : std::uint8_t { mills, seeds, points };

    Kind kind;
    int amount = 0;
    Unit unit = Unit::points;
    std::string place;
    Seat seat = Seat::p1;
    /// How a seat showed that it lacks a face: by a pass, or else by a draw.
    bool has_passed = false;

    /// A clause whose subject is the move: `closes a mill in two`.
    std::string text(Seat mover, const Seats& seats) const;

    bool operator==(const Reason&) const = default;
};

/// For the games with nothing hidden. The moves are legal.
std::optional<Reason> board_merit(const Referee& game, std::string_view move);
std::optional<Reason> board_fault(const Referee& game, std::string_view move, std::string_view better);

std::optional<Reason> dominoes_merit(const Referee& game, std::string_view move);
std::optional<Reason> dominoes_fault(const Referee& game, std::string_view move, std::string_view better);

}  // namespace parlour::core
