#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>

namespace parlour::match {

/// Standard errors to each side of a 95% interval.
inline constexpr double z95 = 1.959964;
/// A bound is the finite end of a 95% interval: the value at which the result seen had this chance.
inline constexpr double bound_chance = 0.025;
inline constexpr double elo_per_logit = 400 / std::numbers::ln10;
inline constexpr double normalized_elo_scale = 2 * elo_per_logit;

inline double elo_of(double score) {
    return elo_per_logit * std::log(score / (1 - score));
}

inline double expected_score(double elo) {
    return 1 / (1 + std::exp(-elo / elo_per_logit));
}

/// A measured number with its 95% error, or a bound where the likeliest value is infinite.
struct Estimate {
    enum class Kind : std::uint8_t { value, at_least, at_most };

    double value = 0;
    std::optional<double> error;
    Kind kind = Kind::value;
};

}  // namespace parlour::match
