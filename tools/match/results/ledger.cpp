#include "tools/match/results/ledger.hpp"

#include <algorithm>

namespace parlour::match {
namespace {

/// Stopping at the first small error favours a lucky run, and most of all in the first rounds.
constexpr std::int64_t fewest_rounds = 25;
/// After this many games in a row that were all repeats, an SPRT will never be decided.
constexpr std::int64_t most_repeats_in_a_row = 200;

}  // namespace

Ledger::Ledger(const Tournament& tournament, const Extent& extent, Listener listener)
    : tournament_(tournament),
      extent_(extent),
      schedule_(tournament, extent),
      listener_(std::move(listener)),
      tally_(tournament),
      next_(schedule_.first()),
      is_open_(tournament.lineups.size(), true),
      open_lineups_(tournament.lineups.size()) {}

bool Ledger::wants(GameId id) const {
    return !is_finished() && schedule_.contains(id) && is_open(id) && id >= next_ && !waiting_.contains(id);
}

Result<void> Ledger::add(PlayedGame game) {
    const GameId id = game.id;
    if (wants(id)) {
        waiting_.emplace(id, std::move(game));
        advance();
    } else if (schedule_.contains(id) && is_open(id) && (id < next_ || waiting_.contains(id))) {
        doubled_.insert(id.round);
    }
    return listener_status_;
}

void Ledger::advance() {
    while (!is_finished() && (!is_open(next_) || waiting_.contains(next_))) {
        if (const auto game = waiting_.extract(next_); game && is_open(next_)) {
            tally_.add(game.mapped());
            if (listener_status_) {
                listener_status_ = listener_(game.mapped());
            }
        }
        step();
    }
    if (is_finished()) {
        waiting_.clear();
    }
}

Result<void> Ledger::close() {
    while (!waiting_.empty()) {
        const GameId resumed = waiting_.begin()->first;
        if (resumed > next_) {
            note_missing({next_.round, resumed.number == 1 ? resumed.round - 1 : resumed.round});
        }
        if (resumed.round > next_.round) {
            tally_.end_round();
        }
        next_ = resumed;
        advance();
    }
    tally_.end_round();
    if (!is_finished()) {
        note_missing({next_.round, extent_.rounds});
    }
    return listener_status_;
}

void Ledger::step() {
    const std::int32_t round = next_.round;
    next_ = schedule_.after(next_);
    if (next_.round != round) {
        end_round();
    }
}

void Ledger::end_round() {
    tally_.end_round();
    if (extent_.error) {
        settle_lineups();
    }
    const PairTally* const pair = tally_of(tournament_.lineups.front());
    // A shard has only some of the rounds, so it leaves the test to `report`.
    if (extent_.runs_sprt() && missing_.empty() && pair != nullptr && !pair->round_counts.empty()) {
        llr_ = extent_.sprt->llr(pair->round_counts, tournament_.games_per_lineup());
        llr_history_.push_back(static_cast<float>(llr_));
        is_decided_ = extent_.sprt->state_at(llr_) != Sprt::State::undecided ||
                      tally_.repeats_in_a_row() >= most_repeats_in_a_row;
    }
}

void Ledger::settle_lineups() {
    for (std::size_t lineup = 0; lineup < is_open_.size(); ++lineup) {
        const PairTally* const pair = tally_of(tournament_.lineups[lineup]);
        if (is_open_[lineup] && pair != nullptr && pair->sample.rounds() >= fewest_rounds) {
            // A sweep has only a bound, and plays on.
            const std::optional<double> error = pair->sample.elo().error;
            is_open_[lineup] = !error || *error > *extent_.error;
        }
    }
    open_lineups_ = static_cast<std::size_t>(std::ranges::count(is_open_, true));
}

std::int64_t Ledger::games_left() const {
    if (is_finished() || !extent_.error) {
        return is_finished() ? 0 : schedule_.games() - games();
    }
    double rounds_left = 0;
    for (std::size_t lineup = 0; lineup < is_open_.size(); ++lineup) {
        const PairTally* const pair = tally_of(tournament_.lineups[lineup]);
        const auto rounds = static_cast<double>(pair == nullptr ? 0 : pair->sample.rounds());
        // The error falls as the square root of the rounds. Until it is known, guess that it is usual.
        const double error = rounds >= 5 ? pair->sample.elo().error.value_or(0) : 0;
        const double needed = error > 0 ? rounds * std::pow(error / *extent_.error, 2) : extent_.rounds / 4.0;
        rounds_left +=
            is_open_[lineup] ? std::max(std::min<double>(needed, extent_.rounds) - rounds, 1.0) : 0;
    }
    return std::llround(rounds_left) * tournament_.games_per_lineup();
}

void Ledger::note_missing(RoundRange rounds) {
    if (!missing_.empty() && missing_.back().last + 1 >= rounds.first) {
        missing_.back().last = rounds.last;
    } else {
        missing_.push_back(rounds);
    }
}

const PairTally* Ledger::tally_of(const Lineup& lineup) const {
    const auto found = tally_.pairs().find(std::minmax(lineup[0], lineup[1]));
    return found == tally_.pairs().end() ? nullptr : &found->second;
}

}  // namespace parlour::match
