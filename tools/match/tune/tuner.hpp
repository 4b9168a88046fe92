#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "tools/match/tune/sparring.hpp"
#include "tools/match/tune/tuning_journal.hpp"

namespace parlour::match {

/// What a tuning is asked to do, beyond what a match is.
struct TuningPlan {
    std::vector<Parameter> parameters;
    std::int32_t rounds = 0;
    /// So many rounds are played from the same values. They can be played at once, and the result does not
    /// depend on which ends first.
    std::int32_t batch = 0;
};

/// The values after so many rounds.
struct TuningPoint {
    std::int32_t rounds = 0;
    Values values;
};

class Tuner {
public:
    Tuner(const Plan& plan, const TuningPlan& tuning, int concurrency, Log& log, Halt& halt);

    /// Plays the rounds that the journal lacks. A halt is the error `halted`.
    Result<void> run(Openings& openings, TuningJournal& journal);
    /// The start, and the end of each batch so far.
    const std::vector<TuningPoint>& history() const { return history_; }

private:
    struct Round {
        Trial trial;
        Opening opening;
        std::optional<double> lead;
    };

    /// Until each round has its lead. The first failure halts the other pairs.
    Result<void> play(std::vector<Round>& batch, TuningJournal& journal);

    const TuningPlan& tuning_;
    Halt& halt_;
    Spsa spsa_;
    std::deque<SparringPair> pairs_;
    std::vector<TuningPoint> history_;
};

}  // namespace parlour::match
