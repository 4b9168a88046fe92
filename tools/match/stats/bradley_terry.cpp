#include "tools/match/stats/bradley_terry.hpp"

#include <algorithm>

#include <Eigen/Cholesky>

namespace parlour::match {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Adds the covariance of a quantity that one engine gains and the other loses.
void add_pairing(MatrixXd& matrix, Index one, Index other, double variance) {
    matrix(one, one) += variance;
    matrix(other, other) += variance;
    matrix(one, other) -= variance;
    matrix(other, one) -= variance;
}

/// Vectors and matrices go by place in the group. Ratings are in logits, with a mean of zero.
class GroupFit {
public:
    GroupFit(const CrossTable& table, const Group& group)
        : table_(table), group_(group), ratings_(VectorXd::Zero(size())) {
        constexpr int most_steps = 500;
        for (int step = 0; step < most_steps && take_newton_step() > 1e-7; ++step) {
        }
    }

    Index size() const { return std::ssize(group_); }
    /// `size()` for an engine outside the group.
    Index place_of(std::size_t engine) const { return std::ranges::find(group_, engine) - group_.begin(); }
    const VectorXd& ratings() const { return ratings_; }

    /// The variance of a weighted sum of the ratings, given the `covariance_of_points`.
    double variance_of(const VectorXd& weights, const MatrixXd& covariance) const {
        const VectorXd by_points = information_.solve(weights);
        return by_points.dot(covariance.lazyProduct(by_points));
    }

    MatrixXd covariance_of_points() const {
        MatrixXd covariance = MatrixXd::Zero(size(), size());
        MatrixXd scales(size(), size());
        for_each_pairing([&](Index one, Index other, const Sample& sample) {
            const double factor = sample.variance_factor();
            scales(one, other) = scales(other, one) = std::sqrt(factor);
            add_pairing(covariance, one, other, factor * sample.prior_squares(expected(one, other)));
        });
        const std::deque<Meeting>& meetings = table_.meetings();
        for (auto next = meetings.begin(); next != meetings.end();) {
            VectorXd residuals = VectorXd::Zero(size());
            for (const auto round = next->round; next != meetings.end() && next->round == round; ++next) {
                add_residual(*next, scales, residuals);
            }
            covariance += residuals.lazyProduct(residuals.transpose());
        }
        return covariance;
    }

private:
    double expected(Index one, Index other) const {
        return expected_score(elo_per_logit * (ratings_[one] - ratings_[other]));
    }

    void for_each_pairing(auto visit) const {
        for (Index one = 0; one < size(); ++one) {
            for (Index other = 0; other < one; ++other) {
                if (const Sample& sample = table_(group_[one], group_[other]); sample.rounds() > 0) {
                    visit(one, other, sample);
                }
            }
        }
    }

    /// Returns the length of the full step, of which it takes at most one logit.
    double take_newton_step() {
        VectorXd gradient = VectorXd::Zero(size());
        // Only differences are determined; the ones pin the mean.
        MatrixXd information = MatrixXd::Ones(size(), size());
        for_each_pairing([&](Index one, Index other, const Sample& sample) {
            const double score = expected(one, other);
            const double residual = sample.points() - sample.possible() * score;
            gradient[one] += residual;
            gradient[other] -= residual;
            add_pairing(information, one, other, sample.possible() * score * (1 - score));
        });
        const VectorXd step = information_.compute(information).solve(gradient);
        const double length = step.lpNorm<Eigen::Infinity>();
        ratings_ += step / std::max(length, 1.0);
        return length;
    }

    void add_residual(const Meeting& meeting, const MatrixXd& scales, VectorXd& residuals) const {
        const Index first = place_of(meeting.first);
        const Index second = place_of(meeting.second);
        if (first < size() && second < size()) {
            const double residual =
                (meeting.points - meeting.possible * expected(first, second)) * scales(first, second);
            residuals[first] += residual;
            residuals[second] -= residual;
        }
    }

    const CrossTable& table_;
    const Group& group_;
    VectorXd ratings_;
    Eigen::LDLT<MatrixXd> information_;
};

}  // namespace

std::vector<Estimate> fit_bradley_terry(const CrossTable& table, const Group& group,
                                        std::optional<std::size_t> anchor) {
    const GroupFit fit(table, group);
    const MatrixXd covariance = fit.covariance_of_points();
    std::vector<Estimate> ratings;
    for (const std::size_t engine : group) {
        VectorXd weights = VectorXd::Unit(fit.size(), fit.place_of(engine));
        if (anchor) {
            weights[fit.place_of(*anchor)] -= 1;
        }
        Estimate& rating = ratings.emplace_back(Estimate{elo_per_logit * weights.dot(fit.ratings())});
        if (engine != anchor && group.size() > 1) {
            rating.error = z95 * elo_per_logit * std::sqrt(fit.variance_of(weights, covariance));
        }
    }
    return ratings;
}

}  // namespace parlour::match
