#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "clients/core/saves/saved_games.hpp"
#include "clients/core/state/seats.hpp"
#include "games/rule_set.hpp"
#include "records/record.hpp"

// The saved games at a glance, and how each person has fared in them.
namespace parlour::core {

struct GameSummary {
    RuleSet rules;
    /// As the `Date` tag has it, or else the day on which the file was written.
    std::string date;
    Seats seats;
    std::size_t plies;
    std::optional<Outcome> outcome;
    bool is_unaided = false;

    /// `You, level 3`, in seat order.
    std::string players() const;
    /// `unfinished`, `You won (few)` or `drawn (agreement)`.
    std::string result() const;
};

GameSummary summary_of(const records::Record& record);

struct ListedGame {
    std::filesystem::path file;
    Result<GameSummary> summary;
};

/// The newest first.
std::vector<ListedGame> list_games(const SavedGames& games, std::optional<SavedGames::Stage> stage = {});

/// One person's finished games of one variant against one opponent: a level, or another person.
struct Tally {
    std::string person;
    /// The variant's title.
    std::string_view game;
    std::string opponent;
    int won = 0;
    int drawn = 0;
    int lost = 0;
};

/// A game counts once against each opponent, as won if the person finished ahead of them. Among several
/// people, only those with names are counted.
std::vector<Tally> tally_games(std::span<const ListedGame> games);

}  // namespace parlour::core
