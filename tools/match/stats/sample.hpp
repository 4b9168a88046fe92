#pragma once

#include <cstdint>
#include <optional>

#include "tools/match/stats/elo.hpp"

namespace parlour::match {

/// What one engine took from another in one round. The games of a round share an opening or a deal, so
/// rounds are independent of each other and games are not.
struct RoundScore {
    /// Two for finishing ahead of one of the other's seats, and one for a tie.
    std::int32_t points = 0;
    std::int32_t possible = 0;
    std::int32_t games = 0;
};

/// One pairing's rounds. Rounds of equal size give the usual trinomial and pentanomial figures; a round
/// that lacks a game weighs that much less.
class Sample {
public:
    void add(RoundScore round, std::int64_t times = 1);

    std::int64_t rounds() const { return rounds_; }

    // These need at least one round.
    /// From 0 to 1.
    Estimate score() const;
    Estimate elo() const;
    /// None if every round had the same result.
    std::optional<Estimate> normalized_elo() const;
    /// The likelihood of superiority, from 0 to 1.
    double los() const;

private:
    bool is_sweep() const { return points_ == 0 || points_ == possible_; }
    double mean() const;
    double standard_error() const;

    std::int64_t rounds_ = 0;
    // Sums over the rounds. They are whole numbers, which a double holds exactly.
    double games_ = 0;
    double points_ = 0;
    double possible_ = 0;
    double points_squared_ = 0;
    double points_by_possible_ = 0;
    double possible_squared_ = 0;
};

}  // namespace parlour::match
