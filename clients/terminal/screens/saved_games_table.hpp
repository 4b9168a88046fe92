#pragma once

#include <span>
#include <vector>

#include "clients/core/saves/tally.hpp"
#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// A row for each game, without its number: the date, the variant, the players and the result.
std::vector<TextLine> saved_game_rows(std::span<const core::ListedGame> games);
/// The same rows, numbered from 1.
Picture saved_games_table(std::span<const core::ListedGame> games);

/// Each person's wins, draws and losses against each opponent. Empty if no game counts.
Picture tally_table(std::span<const core::ListedGame> games);

/// Each person's rating in each variant. Empty if no game counts.
Picture ratings_table(std::span<const core::ListedGame> games, const Look& look);

}  // namespace parlour::terminal
