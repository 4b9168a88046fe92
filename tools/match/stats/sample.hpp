#pragma once

#include <cstdint>
#include <map>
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
///
/// A few rounds, or many that ended alike, may show far less spread than the engines really have. Their
/// variance is therefore moderated: it is pooled with that of up to four prior rounds, each won or lost
/// whole, which is the most that a round can vary. The prior rounds never move an estimate, only its error.
/// Close to a sweep even that is too narrow, and the variance is raised to match an exact binomial limit.
class Sample {
public:
    void add(RoundScore round, std::int64_t times = 1);

    std::int64_t rounds() const { return rounds_; }
    double points() const { return points_; }
    double possible() const { return possible_; }

    // These need at least one round.
    /// From 0 to 1.
    Estimate score() const;
    Estimate elo() const;
    /// None if every round had the same result.
    std::optional<Estimate> normalized_elo() const;
    /// The likelihood of superiority, from 0 to 1.
    double los() const;

    /// The moderated variance of `points()` is `variance_factor() * (squares + prior_squares(score))`, where
    /// `squares` sums each round's squared distance from the points that `score` would give it.
    double variance_factor() const;
    double prior_squares(double score) const;

private:
    /// 1 in a small sample, falling to 0 as the usual large-sample formulas become safe.
    double prior_weight() const;
    /// How many logits greater the lead may be, if the trailing engine's points shrink with the number of
    /// rounds in which it scored, and that number is at its exact lower limit (Clopper and Pearson).
    double exact_reach() const;
    bool is_sweep() const { return points_ == 0 || points_ == possible_; }
    double mean() const { return points_ / possible_; }
    double squares() const;
    double standard_error() const;

    std::int64_t rounds_ = 0;
    /// How many rounds had each share of their points, and the largest of those counts.
    std::map<double, std::int64_t> rounds_by_share_;
    std::int64_t modal_rounds_ = 0;
    // Sums over the rounds. They are whole numbers, which a double holds exactly.
    double games_ = 0;
    double points_ = 0;
    double possible_ = 0;
    double points_squared_ = 0;
    double points_by_possible_ = 0;
    double possible_squared_ = 0;
};

}  // namespace parlour::match
