#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "tools/match/engines/roster.hpp"
#include "tools/match/journal/comment.hpp"
#include "tools/match/journal/journal.hpp"
#include "tools/match/plan/openings.hpp"
#include "tools/match/results/ledger.hpp"

namespace parlour::match {

/// How a run goes about its games. None of it changes them.
struct Pace {
    int concurrency = 1;
    /// Games between lines of progress.
    std::optional<std::int64_t> rating_interval;
    /// After this long the run stops with what it has.
    std::optional<Milliseconds> most_time;
    /// The pause between games.
    Milliseconds wait{};
    /// Those that the games share out among themselves. With none, the system moves them about.
    std::vector<int> processors;
};

struct Run {
    const Plan& plan;
    Openings& openings;
    Ledger& ledger;
    /// Null if there is none.
    Journal* journal;
    Log& log;
    Halt& halt;
    Pace pace;
    /// None if the games are not annotated.
    std::optional<CommentFields> comments;
};

/// Plays the games that the ledger wants, until it is finished or the time is up. A halt from outside is the
/// error `halted`. `started` holds engines that are running already.
Result<void> play_games(const Run& run, Roster started);

}  // namespace parlour::match
