#include "tools/match/stats/sample.hpp"

#include <algorithm>

#include <boost/math/special_functions/beta.hpp>

namespace parlour::match {
namespace {

/// As in Agresti and Coull's "plus four" interval: about the square of `z95`.
constexpr double prior_rounds = 4;

// The large-sample formulas need this many rounds, and this many with other than the commonest result.
constexpr double large_sample = 100;
constexpr double enough_uncommon_rounds = 12;

/// 1 up to half of `enough`, and then straight down to 0, so that no one round makes an error jump.
double shortfall(std::int64_t count, double enough) {
    return std::clamp(2 * (1 - static_cast<double>(count) / enough), 0.0, 1.0);
}

/// A lead over a half, in standard deviations of a game that is never drawn.
double binomial_effect(double elo) {
    return std::sinh(elo / normalized_elo_scale);
}

}  // namespace

void Sample::add(RoundScore round, std::int64_t times) {
    const auto weight = static_cast<double>(times);
    rounds_ += times;
    std::int64_t& alike = rounds_by_share_[static_cast<double>(round.points) / round.possible];
    alike += times;
    modal_rounds_ = std::max(modal_rounds_, alike);
    games_ += weight * round.games;
    points_ += weight * round.points;
    possible_ += weight * round.possible;
    points_squared_ += weight * round.points * round.points;
    points_by_possible_ += weight * round.points * round.possible;
    possible_squared_ += weight * round.possible * round.possible;
}

double Sample::prior_weight() const {
    return std::max(shortfall(rounds_, large_sample),
                    shortfall(rounds_ - modal_rounds_, enough_uncommon_rounds));
}

double Sample::variance_factor() const {
    // Estimating the mean costs one degree of freedom, which the large-sample formulas ignore.
    const auto rounds = static_cast<double>(rounds_);
    const double pooling = rounds / (rounds + prior_weight() * (prior_rounds - 1));
    if (prior_weight() == 0 || is_sweep()) {
        return pooling;
    }
    const double deviation = exact_reach() / z95 * mean() * (1 - mean()) * possible_;
    const double to_reach = deviation * deviation / (squares() + prior_squares(mean()));
    return std::lerp(pooling, std::max(pooling, to_reach), prior_weight());
}

double Sample::exact_reach() const {
    const auto swept = [this](double share, bool leads) {
        const auto found = rounds_by_share_.find(share);
        return leads && found != rounds_by_share_.end() ? found->second : 0;
    };
    const auto rounds = static_cast<double>(rounds_);
    const auto unswept =
        static_cast<double>(rounds_ - std::max(swept(1, mean() >= 0.5), swept(0, mean() <= 0.5)));
    // The interval is symmetric and this is its longer side, so the whole 5% of misses may fall here.
    using Quickly = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    const double fewest_unswept =
        rounds * boost::math::ibeta_inv(unswept, rounds - unswept + 1, 0.05, Quickly());
    const double trailing = std::min(mean(), 1 - mean());
    return (elo_of(trailing) - elo_of(trailing * fewest_unswept / unswept)) / elo_per_logit;
}

double Sample::prior_squares(double score) const {
    const double of_one_round = score * (1 - score) * possible_squared_ / static_cast<double>(rounds_);
    return prior_weight() * prior_rounds * of_one_round;
}

double Sample::squares() const {
    const double sum =
        points_squared_ - 2 * mean() * points_by_possible_ + mean() * mean() * possible_squared_;
    return modal_rounds_ == rounds_ ? 0 : sum;
}

double Sample::standard_error() const {
    return std::sqrt(variance_factor() * (squares() + prior_squares(mean()))) / possible_;
}

Estimate Sample::score() const {
    // In a small sample the interval is lopsided. The error reaches its far end, the one towards a half.
    const Estimate lead = elo();
    const double far_end = lead.error ? lead.value - std::copysign(*lead.error, lead.value) : lead.value;
    return {mean(),
            std::lerp(z95 * standard_error(), std::abs(expected_score(far_end) - mean()), prior_weight())};
}

Estimate Sample::elo() const {
    if (is_sweep()) {
        // The chance of sweeping a round is at most the expected score.
        const double bound = elo_of(std::pow(bound_chance, 1 / static_cast<double>(rounds_)));
        return points_ == 0 ? Estimate{.value = -bound, .kind = Estimate::Kind::at_most}
                            : Estimate{.value = bound, .kind = Estimate::Kind::at_least};
    }
    // A large sample maps the ends of the score's interval to Elo. In a small one they may lie beyond 0 or 1,
    // so it uses the slope of the curve instead (the delta method).
    const double margin = z95 * standard_error();
    const double by_slope = margin * elo_per_logit / (mean() * (1 - mean()));
    const double by_ends = (elo_of(mean() + margin) - elo_of(mean() - margin)) / 2;
    return {elo_of(mean()), std::isfinite(by_ends) ? std::lerp(by_ends, by_slope, prior_weight()) : by_slope};
}

std::optional<Estimate> Sample::normalized_elo() const {
    if (modal_rounds_ == rounds_) {
        return std::nullopt;
    }
    const double scale = normalized_elo_scale / std::sqrt(games_);
    const double t = (mean() - 0.5) * possible_ / std::sqrt(squares());
    // The lead is divided by a spread that is itself in doubt, and that narrows towards a sweep. In a small
    // sample the error reaches up to the best end of the Elo interval, and down to the moderated spread.
    const Estimate lead = elo();
    const double size = std::abs(lead.value);
    const double rise = binomial_effect(size + lead.error.value_or(0)) - binomial_effect(size);
    const double effective_games = std::max(mean() * (1 - mean()) / std::pow(standard_error(), 2), games_);
    const double upwards = rise * std::sqrt(effective_games);
    const double downwards = std::abs(t - (mean() - 0.5) / standard_error());
    return Estimate{scale * t, scale * std::lerp(z95, upwards + downwards, prior_weight())};
}

double Sample::los() const {
    // A small sample takes the spread that the rounds would have if the engines were equal: a score test.
    const auto rounds = static_cast<double>(rounds_);
    const double lead = mean() - 0.5;
    const double squares_if_equal =
        squares() + prior_weight() * lead * lead * possible_squared_ + prior_squares(0.5);
    const double deviation = std::sqrt(squares_if_equal * rounds / (rounds + prior_weight() * prior_rounds));
    const double normal = std::erfc(-lead * possible_ / deviation / std::numbers::sqrt2) / 2;
    // Equal engines may sweep this often, and no result says more than a sweep.
    const double luck = std::pow(0.5, rounds);
    if (is_sweep()) {
        return points_ == 0 ? luck : 1 - luck;
    }
    return std::clamp(normal, luck, 1 - luck);
}

}  // namespace parlour::match
