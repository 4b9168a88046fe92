#include "search/hidden/race.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/fixed_point.hpp"

namespace parlour::search {
namespace {

/// Gaps are squared in these units, so that days of worlds fit in a sum.
constexpr std::int64_t coarse_unit = 64;

std::int64_t mean(std::int64_t sum, std::int64_t count) {
    return sum / std::max<std::int64_t>(count, 1);
}

}  // namespace

void Race::record(std::span<const Trial> trials) {
    ++worlds_;
    for (const Trial& trial : trials) {
        scores_[trial.move] += trial.score;
        worths_[trial.move] += trial.worth;
        for (const Trial& rival : trials) {
            Duel& sums = duels_[trial.move * moves_ + rival.move];
            const std::int64_t gap = trial.worth - rival.worth;
            ++sums.worlds;
            sums.gap += gap;
            sums.squared_gap += gap * gap / (coarse_unit * coarse_unit);
            sums.score_gap += trial.score - rival.score;
        }
    }
}

void Race::presume(std::span<const std::int64_t> worths, int worlds) {
    presumed_worlds_ = worlds;
    for (std::size_t move = 0; move < worths.size(); ++move) {
        for (std::size_t rival = 0; rival < worths.size(); ++rival) {
            duels_[move * moves_ + rival].gap += worths[move] - worths[rival];
        }
    }
}

void Race::absorb(Race& other) {
    worlds_ += std::exchange(other.worlds_, 0);
    for (std::size_t move = 0; move < moves_; ++move) {
        scores_[move] += std::exchange(other.scores_[move], 0);
        worths_[move] += std::exchange(other.worths_[move], 0);
    }
    for (std::size_t index = 0; index < duels_.size(); ++index) {
        const Duel more = std::exchange(other.duels_[index], {});
        duels_[index].worlds += more.worlds;
        duels_[index].gap += more.gap;
        duels_[index].squared_gap += more.squared_gap;
        duels_[index].score_gap += more.score_gap;
    }
}

std::size_t Race::leader() const {
    std::size_t best = 0;
    for (std::size_t move = 1; move < moves_; ++move) {
        best = duel(move, best).gap > 0 ? move : best;
    }
    return best;
}

std::vector<std::size_t> Race::ranking() const {
    const std::size_t best = leader();
    std::vector<std::size_t> moves(moves_);
    std::iota(moves.begin(), moves.end(), 0);
    std::ranges::stable_sort(moves, {}, [&](std::size_t move) {
        return std::pair(move != best, mean(duel(best, move).gap, duel(best, move).worlds));
    });
    return moves;
}

std::vector<std::size_t> Race::contenders() const {
    constexpr std::int64_t fewest_worlds = 32;
    const std::size_t best = leader();
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < moves_; ++move) {
        const Duel& sums = duel(best, move);
        const std::int64_t deviation = coarse_unit * square_root(sums.squared_gap);
        if (sums.worlds < fewest_worlds || sums.gap <= 2 * deviation) {
            moves.push_back(move);
        }
    }
    return moves;
}

int Race::score(std::size_t move) const {
    const std::size_t best = leader();
    return static_cast<int>(mean(scores_[best], duel(best, best).worlds) -
                            mean(duel(best, move).score_gap, duel(best, move).worlds));
}

int Race::worth(std::size_t move) const {
    const std::size_t best = leader();
    return static_cast<int>(mean(worths_[best], duel(best, best).worlds) -
                            mean(duel(best, move).gap, duel(best, move).worlds + presumed_worlds_));
}

}  // namespace parlour::search
