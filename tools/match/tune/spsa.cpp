#include "tools/match/tune/spsa.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tools/match/plan/seeds.hpp"

namespace parlour::match {

std::string Parameter::text_of(double value) const {
    return is_whole ? std::to_string(std::llround(value)) : fmt::format("{:.6g}", value);
}

std::optional<std::string> Parameter::weights_key() const {
    constexpr std::string_view prefix = "weights.";
    return to_lower(name).starts_with(prefix) ? std::optional(name.substr(prefix.size())) : std::nullopt;
}

Spsa::Spsa(std::vector<Parameter> parameters, std::int32_t rounds, std::uint64_t seed)
    : parameters_(std::move(parameters)), rounds_(rounds), seed_(seed), values_(parameters_.size()) {
    std::ranges::transform(parameters_, values_.begin(), &Parameter::start);
}

Trial Spsa::trial(std::int32_t round) const {
    Random random(seed_for(seed_, Purpose::tuning, round));
    Trial trial{round};
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        const Parameter& parameter = parameters_[index];
        const double direction = random.below(2) == 0 ? 1 : -1;
        // Rounding at random lets a whole number's value move by fractions.
        const double dither = std::ldexp(static_cast<double>(random.below(1 << 20)), -20);
        const auto shifted = [&](double way) {
            const double value = values_[index] + way * step_in(round, parameter);
            return std::clamp(parameter.is_whole ? std::floor(value + dither) : value, parameter.least,
                              parameter.most);
        };
        trial.directions.push_back(direction);
        trial.first.push_back(shifted(direction));
        trial.second.push_back(shifted(-direction));
    }
    return trial;
}

void Spsa::learn(const Trial& trial, double lead) {
    constexpr double alpha = 0.602;
    const double stability = 0.1 * rounds_;
    const double decay = std::pow((stability + rounds_) / (stability + trial.round), alpha);
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        const Parameter& parameter = parameters_[index];
        const double gain = parameter.rate * parameter.step * parameter.step * decay;
        const double change = gain / step_in(trial.round, parameter) * lead * trial.directions[index];
        values_[index] = std::clamp(values_[index] + change, parameter.least, parameter.most);
    }
}

double Spsa::step_in(std::int32_t round, const Parameter& parameter) const {
    constexpr double gamma = 0.101;
    return parameter.step * std::pow(static_cast<double>(rounds_) / round, gamma);
}

}  // namespace parlour::match
