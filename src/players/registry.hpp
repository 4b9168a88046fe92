#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/rule_set.hpp"
#include "players/learnt_file.hpp"
#include "players/player.hpp"
#include "search/limits.hpp"
#include "tables/tablebase.hpp"

namespace parlour::players {

/// One search of `bench`, at full strength and under the default rules.
struct BenchCase {
    std::string_view setup;
    std::string_view moves;
    search::Limits limits;
};

/// What the engine needs in order to play one game.
struct PlayerType {
    /// The name of its `GameType`.
    std::string_view game;
    /// Reads a `position` command: the words before `moves`, and those after. If `startpos` is refused, a new
    /// game has no position.
    Result<std::unique_ptr<Player>> (*seat)(const Rules& rules, std::string_view setup,
                                            std::string_view moves);
    /// Checks a value of the `Weights` option.
    Result<void> (*check_weights)(std::string_view text);
    std::vector<BenchCase> bench;
    /// Whether each move is one letter, so that a line of them can run together.
    bool moves_run_together = false;
    /// What a network's file must be under these rules.
    LearntKind (*network_kind)(const RuleSet& rules);
    /// How many the ladder of rated opponents has.
    std::size_t rungs;
    bool has_book = false;
    /// The set of endgame tables that holds under these rules, if any does.
    std::optional<tables::SetName> (*table_set)(const RuleSet& rules) = nullptr;
    /// The tables that such a set may have.
    tables::Catalogue (*table_catalogue)(const RuleSet& rules) = nullptr;
    /// Any work that should be done before they are first probed.
    void (*prepare_tables)(const RuleSet& rules, const tables::Tablebase& tablebase) = nullptr;
};

/// The default comes first.
std::span<const PlayerType> player_types();

/// By the game's name or alias, in any case.
Result<const PlayerType*> find_player(std::string_view game);

}  // namespace parlour::players
