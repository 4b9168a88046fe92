#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "players/player.hpp"
#include "search/limits.hpp"
#include "tables/tablebase.hpp"

namespace parlour::players {

/// The session's rule options. A game takes those that it has.
struct RuleOptions {
    std::string variant;
    int repetitions = 3;
};

/// One search of `bench`, at full strength and under the default rules.
struct BenchCase {
    std::string_view setup;
    std::string_view moves;
    search::Limits limits;
};

/// A `Skill`, and the rating that calibration measured for it.
struct RatedSkill {
    int skill;
    int elo;
};

/// What the engine needs in order to play one game.
struct PlayerType {
    /// The name of its `GameType`.
    std::string_view game;
    /// Reads a `position` command: the words before `moves`, and those after. If `startpos` is refused, a new
    /// game has no position.
    Result<std::unique_ptr<Player>> (*seat)(const RuleOptions& rules, std::string_view setup,
                                            std::string_view moves);
    /// Checks a value of the `Weights` option.
    Result<void> (*check_weights)(std::string_view text);
    std::vector<BenchCase> bench;
    /// Whether each move is one letter, so that a line of them can run together.
    bool moves_run_together = false;
    /// Rising in both skill and rating.
    std::vector<RatedSkill> ratings;
    /// The endgame tables that a variant may have, if the game has any.
    tables::Catalogue (*table_catalogue)(std::string_view variant) = nullptr;
    /// Any work that should be done before they are first probed.
    void (*prepare_tables)() = nullptr;

    /// By interpolation, and no further than the first and last that were measured.
    int skill_rated(int elo) const;
};

/// The default comes first.
std::span<const PlayerType> player_types();

/// By the game's name or alias, in any case.
Result<const PlayerType*> find_player(std::string_view game);

}  // namespace parlour::players
