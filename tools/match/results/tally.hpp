#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "tools/match/engines/faults.hpp"
#include "tools/match/journal/played_game.hpp"
#include "tools/match/plan/key_set.hpp"
#include "tools/match/stats/ratings.hpp"
#include "tools/match/stats/sample.hpp"

namespace parlour::match {

/// Two engines, in the order of the command line.
using Pair = std::pair<std::size_t, std::size_t>;

/// From the first engine's side. At three or four seats, each seat of one meets each seat of the other.
struct PairTally {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    Sample sample;
    /// In lineups of two engines: how many whole rounds had each result, from the worst to the best.
    std::vector<std::int64_t> round_counts;
};

struct EngineTally {
    std::int64_t games = 0;
    std::int64_t points = 0;
    std::int64_t possible = 0;
    /// In the order of `faults`, and counted even in repeated games.
    std::array<std::int64_t, faults.size()> forfeits{};
};

/// The sums over the games, which must come round by round.
class Tally {
public:
    explicit Tally(const Tournament& tournament)
        : tournament_(tournament), engines_(tournament.engines.size()) {}

    void add(const PlayedGame& game);
    /// Moves the games since the last call into the samples.
    void end_round();

    /// The repeated ones included.
    std::int64_t games() const { return games_; }
    /// Games with the same seats, start and moves as an earlier one. They add to no result.
    std::int64_t repeats() const { return repeats_; }
    std::int64_t repeats_in_a_row() const { return games_ - last_new_game_; }
    const std::vector<EngineTally>& engines() const { return engines_; }
    const std::map<Pair, PairTally>& pairs() const { return pairs_; }
    const std::deque<Meeting>& meetings() const { return meetings_; }

private:
    void add_result(Pair pair, int points);

    const Tournament& tournament_;
    std::int64_t games_ = 0;
    std::int64_t repeats_ = 0;
    std::int64_t last_new_game_ = 0;
    KeySet seen_;
    std::vector<EngineTally> engines_;
    std::map<Pair, PairTally> pairs_;
    std::deque<Meeting> meetings_;
    std::int32_t round_ = 0;
    std::map<Pair, RoundScore> round_scores_;
};

}  // namespace parlour::match
