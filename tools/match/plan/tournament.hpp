#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/rule_set.hpp"
#include "tools/match/stats/sprt.hpp"

namespace parlour::match {

/// Engines that play each other, by their places in the list of engines.
using Lineup = std::vector<std::size_t>;

/// An engine as the reports know it. In a calibration it has a level or a skill.
struct Competitor {
    std::string name;
    std::optional<int> level;
    std::optional<int> skill;

    friend bool operator==(const Competitor&, const Competitor&) = default;
};

/// Where a game stands in the schedule. Both count from 1.
struct GameId {
    std::int32_t round = 1;
    /// Within the round.
    std::int32_t number = 1;

    friend auto operator<=>(GameId, GameId) = default;
};

/// Who plays whom at what. Every round has the same lineups, and one opening or deal for all of them.
struct Tournament {
    std::string game;
    /// With the game's defaults filled in.
    Rules rules;
    std::vector<Competitor> engines;
    /// All of one size, which is at most the number of sides.
    std::vector<Lineup> lineups;
    /// If not, a lineup plays one game a round, and changes seats from round to round.
    bool plays_every_seat = true;
    std::uint64_t seed = 0;
    /// If not, each engine keeps its seat in every game.
    bool swaps_seats = true;
    /// Whether the second engine begins in the first seat.
    bool is_reversed = false;

    int games_per_lineup() const { return plays_every_seat ? static_cast<int>(lineups.front().size()) : 1; }
    int games_per_round() const { return games_per_lineup() * static_cast<int>(lineups.size()); }
    std::size_t lineup_of(GameId id) const {
        return static_cast<std::size_t>((id.number - 1) / games_per_lineup());
    }
    /// The engine in each seat.
    std::vector<std::size_t> seating(GameId id) const;

    /// The engine whose rating is zero: in a calibration, the one that moves at random.
    std::optional<std::size_t> anchor() const;
    bool is_calibration() const { return anchor().has_value(); }
    /// An error if they are no game's rules, as a journal's may be.
    Result<RuleSet> rule_set() const;
    /// As the `Rules` option and tag have them.
    std::string house_rules() const;
    /// The version of its journal and of its JSON report: the oldest that can hold its rules.
    int format_version() const;
    /// Such as `dominoes, block with tiles=7, 4 seats in teams, to 100`.
    std::string title() const;

    friend bool operator==(const Tournament&, const Tournament&) = default;
};

/// Every choice of engines that fills the sides, or one lineup of them all if they are too few.
std::vector<Lineup> round_robin(std::size_t engines, std::size_t sides);
/// The lineups of the round robin that have one of the first `seeds` engines.
std::vector<Lineup> gauntlet(std::size_t engines, std::size_t sides, std::size_t seeds);

/// One machine's share of the rounds: every `count`th, from round `index`.
struct Shard {
    int index = 1;
    int count = 1;

    friend bool operator==(Shard, Shard) = default;
};

inline constexpr std::size_t most_engines = 200;
inline constexpr std::int32_t most_rounds = 100'000'000;

/// How much of a tournament is played. It changes no game, so it may differ when a run is resumed.
struct Extent {
    std::int32_t rounds = 1;
    Shard shard;
    std::optional<Sprt> sprt;
    /// A lineup of two stops once the error of its Elo is no more than this.
    std::optional<double> error;

    /// A shard does not, since it sees only some of the rounds.
    bool runs_sprt() const { return sprt && shard.count == 1; }

    friend bool operator==(const Extent&, const Extent&) = default;
};

/// The order of one shard's games.
class Schedule {
public:
    Schedule(const Tournament& tournament, const Extent& extent)
        : games_per_round_(tournament.games_per_round()), rounds_(extent.rounds), shard_(extent.shard) {}

    GameId first() const { return {.round = shard_.index}; }
    GameId after(GameId id) const {
        return id.number < games_per_round_ ? GameId{id.round, id.number + 1}
                                            : GameId{id.round + shard_.count, 1};
    }
    bool contains(GameId id) const {
        return id.round <= rounds_ && (id.round - 1) % shard_.count == shard_.index - 1;
    }
    std::int64_t games() const {
        return std::int64_t{games_per_round_} * ((rounds_ - shard_.index + shard_.count) / shard_.count);
    }

private:
    int games_per_round_;
    std::int32_t rounds_;
    Shard shard_;
};

}  // namespace parlour::match
