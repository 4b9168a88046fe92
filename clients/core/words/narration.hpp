#pragma once

#include <string>
#include <string_view>

#include "clients/core/state/seats.hpp"
#include "games/referee.hpp"
#include "games/rule_set.hpp"

// A game in English. Moves are told from their effects, and so with no more than the viewer was shown.
namespace parlour::core {

/// Sentences in the past tense.
std::string narrate(const Effects& done, const Seats& seats);
/// How a hand ended, and the sum that was scored.
std::string narrate_award(const effects::HandEnded& ended, const Seats& seats, const RuleSet& rules);

/// What a legal move would do, such as `count 15, scores 15`. Empty where its notation says it all.
std::string describe_move(const Referee& game, std::string_view move);

/// Such as `you are White, against level 3`.
std::string describe_seats(const Seats& seats);
/// `The bot plays at level 3.`
std::string describe_levels(const Seats& seats);
/// `White won (timeout)`, for a result that a record states and the rules did not reach.
std::string stated_result(const Outcome& outcome, const Seats& seats);

}  // namespace parlour::core
