#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/core/state/seats.hpp"
#include "clients/core/words/reasons.hpp"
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
    /// The winning chance, in thousandths, whose loss a review calls a mistake. Half of it is doubtful, and
    /// twice as much is a blunder.
    int mistake = 100;
    bool hides_hands = false;

    std::string (*side_name)(Seat seat) = nullptr;
    /// The rule settings worth a place in a title.
    std::string (*subtitle)(const RuleSet& rules) = nullptr;
    /// Paragraphs on how the game is played under these rules.
    std::vector<std::string> (*explain)(const RuleSet& rules) = nullptr;
    /// Sentences on a finished game. The last says who won.
    std::vector<std::string> (*ending)(const Referee& game, const Seats& seats) = nullptr;
    std::optional<Reason> (*merit)(const Referee& game, std::string_view move) = board_merit;
    std::optional<Reason> (*fault)(const Referee& game, std::string_view move,
                                   std::string_view better) = board_fault;
};

const GameTraits& merrills_traits();
const GameTraits& oware_traits();
const GameTraits& dominoes_traits();
const GameTraits& traits_of(const GameType& type);

/// `resigned` or `ran out of time`, if that is how the game ended.
std::optional<std::string_view> forfeit_words(const Outcome& outcome);

}  // namespace parlour::core
