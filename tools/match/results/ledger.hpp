#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "tools/match/results/tally.hpp"

namespace parlour::match {

/// Rounds from `first` to `last`.
struct RoundRange {
    std::int32_t first;
    std::int32_t last;
};

/// Takes games in any order and counts them in the schedule's, so that no result or decision to stop
/// depends on which game ended first, or on how often the run was resumed.
class Ledger {
public:
    /// Told each game as it is counted.
    using Listener = std::function<Result<void>(const PlayedGame&)>;

    Ledger(const Tournament& tournament, const Extent& extent, Listener listener);

    /// A game that is not wanted is dropped. It fails once the listener has, but the counting goes on.
    Result<void> add(PlayedGame game);
    /// Counts the games that were waiting for others that never came. Nothing can be added after it.
    Result<void> close();

    /// Whether a game is in the schedule, not yet played, and of a lineup that is still open.
    bool wants(GameId id) const;
    bool is_finished() const { return is_decided_ || open_lineups_ == 0 || !schedule_.contains(next_); }
    /// Those counted and those waiting.
    std::int64_t games() const { return tally_.games() + std::ssize(waiting_); }
    /// An estimate, if the run may stop early.
    std::int64_t games_left() const;

    const Tournament& tournament() const { return tournament_; }
    const Extent& extent() const { return extent_; }
    const Tally& tally() const { return tally_; }
    /// After each round up to the first that is not whole.
    const std::deque<float>& llr_history() const { return llr_history_; }
    double llr() const { return llr_; }
    /// Rounds that lack a game. Known once it is closed.
    const std::vector<RoundRange>& missing() const { return missing_; }
    /// Rounds of which a game came twice.
    const std::set<std::int32_t>& doubled() const { return doubled_; }

private:
    void advance();
    void step();
    void end_round();
    void settle_lineups();
    void note_missing(RoundRange rounds);
    bool is_open(GameId id) const { return is_open_[tournament_.lineup_of(id)]; }
    const PairTally* tally_of(const Lineup& lineup) const;

    const Tournament& tournament_;
    Extent extent_;
    Schedule schedule_;
    Listener listener_;
    Result<void> listener_status_;
    Tally tally_;
    GameId next_;
    std::map<GameId, PlayedGame> waiting_;

    std::vector<bool> is_open_;
    std::size_t open_lineups_;
    double llr_ = 0;
    std::deque<float> llr_history_;
    bool is_decided_ = false;

    std::vector<RoundRange> missing_;
    std::set<std::int32_t> doubled_;
};

}  // namespace parlour::match
