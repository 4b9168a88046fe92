#include "tools/match/stats/sample.hpp"

#include <algorithm>

namespace parlour::match {

void Sample::add(RoundScore round, std::int64_t times) {
    const auto weight = static_cast<double>(times);
    rounds_ += times;
    games_ += weight * round.games;
    points_ += weight * round.points;
    possible_ += weight * round.possible;
    points_squared_ += weight * round.points * round.points;
    points_by_possible_ += weight * round.points * round.possible;
    possible_squared_ += weight * round.possible * round.possible;
}

double Sample::mean() const {
    return points_ / possible_;
}

double Sample::standard_error() const {
    const double squares =
        points_squared_ - 2 * mean() * points_by_possible_ + mean() * mean() * possible_squared_;
    const bool is_only_rounding = squares <= points_squared_ * 1e-14;
    return is_only_rounding ? 0 : std::sqrt(squares) / possible_;
}

Estimate Sample::score() const {
    return {mean(), z95 * standard_error()};
}

Estimate Sample::elo() const {
    if (is_sweep()) {
        // The chance of sweeping a round is at most the expected score.
        const double bound = elo_of(std::pow(bound_chance, 1 / static_cast<double>(rounds_)));
        return points_ == 0 ? Estimate{.value = -bound, .kind = Estimate::Kind::at_most}
                            : Estimate{.value = bound, .kind = Estimate::Kind::at_least};
    }
    const double margin = z95 * standard_error();
    if (margin >= std::min(mean(), 1 - mean())) {
        // One end of the interval has no Elo, so the curve's slope at the mean stands in for it.
        return {elo_of(mean()), margin * elo_per_logit / (mean() * (1 - mean()))};
    }
    return {elo_of(mean()), (elo_of(mean() + margin) - elo_of(mean() - margin)) / 2};
}

std::optional<Estimate> Sample::normalized_elo() const {
    if (standard_error() == 0) {
        return std::nullopt;
    }
    const double scale = normalized_elo_scale / std::sqrt(games_);
    return Estimate{scale * (mean() - 0.5) / standard_error(), scale * z95};
}

double Sample::los() const {
    if (2 * points_ == possible_) {
        return 0.5;
    }
    if (is_sweep()) {
        // By the reasoning of the bound on Elo, which a certainty would contradict.
        const double luck = std::pow(0.5, static_cast<double>(rounds_));
        return points_ == 0 ? luck : 1 - luck;
    }
    return std::erfc((0.5 - mean()) / standard_error() / std::numbers::sqrt2) / 2;
}

}  // namespace parlour::match
