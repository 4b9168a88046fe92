#include "tools/match/results/tally.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace parlour::match {
namespace {

std::uint64_t fingerprint(const PlayedGame& game) {
    std::uint64_t hash = hash_combine(hash_text(game.position.value_or("")), hash_text(game.seed));
    for (std::size_t seat = 0; seat < game.seating.size(); ++seat) {
        hash = hash_combine(hash_combine(hash, game.seating[seat]), game.places[seat]);
    }
    return hash_combine(hash, hash_text(game.moves));
}

/// Two for the better place, and one for the same.
int points_for(int place, int other_place) {
    return (place <= other_place ? 1 : 0) + (place < other_place ? 1 : 0);
}

}  // namespace

void Tally::add(const PlayedGame& game) {
    ++games_;
    round_ = game.id.round;
    const auto* const fault = std::ranges::find(faults, game.reason, &ErrorCode::name);
    if (game.forfeit && fault != faults.end()) {
        ++engines_[game.seating[index_of(game.forfeit->seat)]].forfeits[fault - faults.begin()];
    }
    if (!seen_.insert(fingerprint(game))) {
        ++repeats_;
        return;
    }
    last_new_game_ = games_;
    // Partners share a place, so the first two seats speak for the teams.
    const std::size_t sides = tournament_.rules.sides();
    for (std::size_t seat = 0; seat < sides; ++seat) {
        for (std::size_t other = 0; other < sides; ++other) {
            if (game.seating[seat] < game.seating[other]) {
                add_result({game.seating[seat], game.seating[other]},
                           points_for(game.places[seat], game.places[other]));
            }
        }
    }
    const Lineup& lineup = tournament_.lineups[tournament_.lineup_of(game.id)];
    for (const std::size_t engine : lineup) {
        ++engines_[engine].games;
        for (const std::size_t other : lineup) {
            if (engine < other) {
                ++round_scores_[{engine, other}].games;
            }
        }
    }
}

void Tally::add_result(Pair pair, int points) {
    PairTally& tally = pairs_[pair];
    ++*std::array{&tally.losses, &tally.draws, &tally.wins}[points];
    round_scores_[pair].points += points;
    round_scores_[pair].possible += 2;
    engines_[pair.first].points += points;
    engines_[pair.second].points += 2 - points;
    engines_[pair.first].possible += 2;
    engines_[pair.second].possible += 2;
}

void Tally::end_round() {
    for (const auto& [pair, score] : round_scores_) {
        PairTally& tally = pairs_[pair];
        tally.sample.add(score);
        if (tournament_.lineups.front().size() == 2 && score.games == tournament_.games_per_lineup()) {
            tally.round_counts.resize(score.possible + 1);
            ++tally.round_counts[score.points];
        }
        meetings_.push_back(
            {round_, static_cast<std::uint16_t>(pair.first), static_cast<std::uint16_t>(pair.second),
             static_cast<std::uint16_t>(score.points), static_cast<std::uint16_t>(score.possible)});
    }
    round_scores_.clear();
}

}  // namespace parlour::match
