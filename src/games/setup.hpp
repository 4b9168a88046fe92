#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace parlour {

/// The rule settings of every game. What is left unset takes the game's default, and a game refuses a
/// setting that it does not have.
struct Rules {
    std::optional<std::string> variant;
    /// Oware: the occurrence of a position that ends the game, 2 or 3.
    std::optional<int> repetitions;
    int players = 2;
    bool teams = false;
    /// Dominoes: the score that wins, and the number of tiles never drawn.
    std::optional<int> target;
    std::optional<int> reserve;
    /// Any other setting, by key: `flying` to `no`. A referee's own rules hold only those that differ from
    /// its variant's.
    std::map<std::string, std::string, std::less<>> settings;

    /// The seats, or the teams.
    std::size_t sides() const { return teams ? 2 : static_cast<std::size_t>(players); }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// All that fixes a game before its first move.
struct Setup {
    Rules rules;
    /// A set-up position, in place of the usual start.
    std::optional<std::string> position;
    /// Decides the deals. A game without chance has no use for it.
    std::string seed;

    friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace parlour
