#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/seat.hpp"

// What a move does, step by step, for a client to tell or to animate. Points, houses, tiles and arms have the
// names that the game's notation gives them.
namespace parlour::effects {

struct ManPlaced {
    Seat seat;
    std::string point;
};

struct ManMoved {
    Seat seat;
    std::string from;
    std::string to;
    bool flew = false;
};

struct MillClosed {
    Seat seat;
    std::vector<std::string> points;
};

struct ManTaken {
    /// The seat that takes it.
    Seat seat;
    std::string point;
};

struct SeedsSown {
    Seat seat;
    std::string from;
    /// The house that each seed falls in, in order.
    std::vector<std::string> houses;
    /// Whether they went right round, and so skipped the house that they came from.
    bool laps = false;
};

struct SeedsCaptured {
    Seat seat;
    std::vector<std::string> houses;
    int seeds = 0;
};

/// A grand slam that leaves these houses as they are.
struct CaptureForfeited {
    Seat seat;
    std::vector<std::string> houses;
};

/// The game has ended, and a seat takes the seeds of its own row.
struct RowSwept {
    Seat seat;
    int seeds = 0;
};

struct OpenEnd {
    char arm;
    int face;
};

struct TilePlayed {
    Seat seat;
    std::string tile;
    char arm;
    bool is_lead = false;
    /// The open ends that it leaves, and their count if the variant scores one.
    std::vector<OpenEnd> ends;
    std::optional<int> count;
    int points = 0;
    bool goes_out = false;
    /// What the count was worth, if that would have passed an exact target. `points` is then 0.
    int unscored = 0;
    /// A lead that the rules chose: the highest double dealt, or else the heaviest tile.
    bool is_forced = false;
};

struct TilesDrawn {
    Seat seat;
    int count = 0;
    /// Empty for anyone but the seat that drew them.
    std::vector<std::string> tiles;
};

struct Passed {
    Seat seat;
};

/// The tiles that are left are turned up for all to see.
struct HandEnded {
    struct Leftover {
        std::vector<std::string> tiles;
        int pips = 0;
        /// What the seat scored for the hand's end. Partners each have their team's points.
        int points = 0;
        /// What it won, if that would have passed an exact target. `points` is then 0.
        int unscored = 0;
        /// Its score after the hand.
        int score = 0;
    };

    /// `out`, `blocked`, or `target` for a play that won the game.
    std::string reason;
    /// None in a tie, at the target, and where nobody wins a blocked hand.
    std::optional<Seat> winner;
    /// The pips that were counted, before any rounding.
    int pips = 0;
    std::vector<Leftover> seats;
    /// How the pips became points: a value of the setting `award`.
    std::string award;
    /// For a capicua. It is part of the winner's `points`, or of its `unscored`.
    int bonus = 0;
    /// Whether both sides went back to 0, in place of any points.
    bool is_reset = false;
};

struct HandDealt {
    /// From 1.
    int number = 0;
    Seat leader;
    /// Whether it must lead the highest double dealt, or else the heaviest tile.
    bool is_forced = false;
};

}  // namespace parlour::effects

namespace parlour {

/// Later releases may add to these.
using Effect = std::variant<effects::ManPlaced, effects::ManMoved, effects::MillClosed, effects::ManTaken,
                            effects::SeedsSown, effects::SeedsCaptured, effects::CaptureForfeited,
                            effects::RowSwept, effects::TilePlayed, effects::TilesDrawn, effects::Passed,
                            effects::HandEnded, effects::HandDealt>;
using Effects = std::vector<Effect>;

/// The first of that kind, or null.
template <typename Kind>
const Kind* find_effect(const Effects& effects) {
    for (const Effect& effect : effects) {
        if (const auto* const found = std::get_if<Kind>(&effect)) {
            return found;
        }
    }
    return nullptr;
}

}  // namespace parlour
