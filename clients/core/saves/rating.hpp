#pragma once

#include <span>
#include <string>
#include <vector>

#include "clients/core/saves/tally.hpp"

// People's own ratings, on the engine's scale. They are worked out from the finished games, by Glicko, so
// they need no file of their own.
namespace parlour::core {

struct Rating {
    std::string person;
    const VariantType* variant = nullptr;
    double elo = 0;
    /// The standard deviation.
    double deviation = 0;
    int games = 0;
    /// What the last of them added.
    double change = 0;

    /// `1180 ± 240`, with the 95% interval, or `1180 +/- 240`.
    std::string text(bool is_ascii) const;
};

/// One for each person and variant that has a game which counts: one person's, unaided, against bots that
/// have ratings. The games are the newest first.
std::vector<Rating> rate_people(std::span<const ListedGame> games);

/// With no game yet, it is a beginner's.
Rating rating_of(const std::string& person, const RuleSet& rules, std::span<const ListedGame> games);

/// Whether the game counts.
bool is_rated(const GameSummary& game);

/// The rating of the strongest rated opponent.
int top_rating(const RuleSet& rules);

/// Gives the bots that follow the people's own rating that rating, and refuses one that no bot has.
Result<void> settle_ratings(Seats& seats, const RuleSet& rules, const SavedGames& saved);

}  // namespace parlour::core
