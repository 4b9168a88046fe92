#include "tools/match/stats/sprt.hpp"

#include <algorithm>
#include <limits>
#include <valarray>

#include <boost/math/tools/toms748_solve.hpp>

#include "tools/match/stats/elo.hpp"

namespace parlour::match {
namespace {

/// One number for each result of a round.
using ByResult = std::valarray<double>;

/// The distribution nearest to the frequencies under which `deviation` has a mean of zero.
ByResult tilt(const ByResult& frequency, const ByResult& deviation) {
    if (deviation.min() >= 0 || deviation.max() <= 0) {
        return frequency;
    }
    const auto tilted_mean = [&](double x) { return (frequency * deviation / (1.0 + x * deviation)).sum(); };
    constexpr double inside = 1 - 1e-15;
    std::uintmax_t steps = 200;
    const auto [low, high] = boost::math::tools::toms748_solve(
        tilted_mean, -inside / deviation.max(), -inside / deviation.min(),
        boost::math::tools::eps_tolerance<double>(std::numeric_limits<double>::digits - 2), steps,
        boost::math::policies::make_policy(
            boost::math::policies::domain_error<boost::math::policies::ignore_error>()));
    return frequency / (1.0 + (low + high) / 2 * deviation);
}

ByResult likeliest_with_score(const ByResult& frequency, const ByResult& value, double elo) {
    return tilt(frequency, value - expected_score(elo));
}

/// `ratio` is the lead over a half, in standard deviations of a round.
ByResult likeliest_with_ratio(const ByResult& frequency, const ByResult& value, double ratio) {
    ByResult chance(1 / static_cast<double>(value.size()), value.size());
    for (int pass = 0; pass < 10; ++pass) {
        const ByResult centred = value - (chance * value).sum();
        const double variance = (chance * centred * centred).sum();
        chance = tilt(frequency,
                      value - 0.5 - ratio * std::sqrt(variance) * (1.0 + centred * centred / variance) / 2.0);
    }
    return chance;
}

}  // namespace

double Sprt::lower_bound() const {
    return std::log(beta / (1 - alpha));
}

double Sprt::upper_bound() const {
    return std::log((1 - beta) / alpha);
}

Sprt::State Sprt::state_at(double llr) const {
    if (llr >= upper_bound()) {
        return State::h1_accepted;
    }
    return llr <= lower_bound() ? State::h0_accepted : State::undecided;
}

double Sprt::llr(std::span<const std::int64_t> counts, int games_per_round) const {
    ByResult count(counts.size());
    ByResult value(counts.size());
    for (std::size_t result = 0; result < counts.size(); ++result) {
        count[result] = std::max(static_cast<double>(counts[result]), 0.001);
        value[result] = static_cast<double>(result) / static_cast<double>(counts.size() - 1);
    }
    const ByResult frequency = count / count.sum();
    const auto likeliest = [&](double elo) {
        return model == Model::logistic
                   ? likeliest_with_score(frequency, value, elo)
                   : likeliest_with_ratio(frequency, value,
                                          std::sqrt(games_per_round) * elo / normalized_elo_scale);
    };
    const ByResult ratio = likeliest(elo1) / likeliest(elo0);
    return (count * std::log(ratio)).sum();
}

std::string_view name_of(Sprt::Model model) {
    return model == Sprt::Model::normalized ? "normalized" : "logistic";
}

std::string_view name_of(Sprt::State state) {
    if (state == Sprt::State::undecided) {
        return "undecided";
    }
    return state == Sprt::State::h0_accepted ? "H0 accepted" : "H1 accepted";
}

}  // namespace parlour::match
