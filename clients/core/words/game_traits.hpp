#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/core/state/seats.hpp"
#include "games/rule_set.hpp"

namespace parlour::core {

/// What every client needs to know of a game, beside its rules.
struct GameTraits {
    /// The registry's name for the game.
    std::string_view game;
    std::string_view title;
    std::string_view blurb;
    /// What 100 of an engine's score is worth.
    std::string_view unit;
    /// The loss of score that a review calls a blunder.
    int (*blunder)(const RuleSet& rules) = [](const RuleSet& /*rules*/) { return 100; };
    bool hides_hands = false;

    std::string (*side_name)(Seat seat) = nullptr;
    /// The rule settings worth a place in a title.
    std::string (*subtitle)(const RuleSet& rules) = nullptr;
    /// Paragraphs on how the game is played under these rules.
    std::vector<std::string> (*explain)(const RuleSet& rules) = nullptr;
    /// Sentences on a finished game. The last says who won.
    std::vector<std::string> (*ending)(const Referee& game, const Seats& seats) = nullptr;
};

const GameTraits& merrills_traits();
const GameTraits& oware_traits();
const GameTraits& dominoes_traits();
const GameTraits& traits_of(const GameType& type);

/// `resigned` or `ran out of time`, if that is how the game ended.
std::optional<std::string_view> forfeit_words(const Outcome& outcome);

}  // namespace parlour::core
