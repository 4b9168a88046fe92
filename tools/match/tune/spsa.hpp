#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Simultaneous perturbation stochastic approximation, with Spall's gain sequences. Their ends are given, as
// fishtest and OpenBench give them.
namespace parlour::match {

/// A number that is tuned.
struct Parameter {
    /// An option's, or `Weights.` and one of that option's keys.
    std::string name;
    double start = 0;
    double least = 0;
    double most = 0;
    /// How far each engine stands from the value in the last round (`c_end`).
    double step = 0;
    /// The share of a step by which one won game then moves the value (`r_end`).
    double rate = 0;
    bool is_whole = true;

    std::string text_of(double value) const;
    std::optional<std::string> weights_key() const;
};

/// One for each parameter.
using Values = std::vector<double>;

/// The two engines of one round.
struct Trial {
    std::int32_t round = 0;
    /// 1 or -1 for each parameter: the way in which the first engine stands from its value.
    Values directions;
    Values first;
    Values second;
};

class Spsa {
public:
    Spsa(std::vector<Parameter> parameters, std::int32_t rounds, std::uint64_t seed);

    const std::vector<Parameter>& parameters() const { return parameters_; }
    const Values& values() const { return values_; }

    /// About the present values. Rounds count from 1.
    Trial trial(std::int32_t round) const;
    /// `lead` is the first engine's wins less its losses.
    void learn(const Trial& trial, double lead);

private:
    double step_in(std::int32_t round, const Parameter& parameter) const;

    std::vector<Parameter> parameters_;
    std::int32_t rounds_;
    std::uint64_t seed_;
    Values values_;
};

}  // namespace parlour::match
