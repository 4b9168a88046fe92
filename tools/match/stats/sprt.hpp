#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace parlour::match {

/// A sequential probability ratio test between two values of the first engine's lead.
struct Sprt {
    enum class Model : std::uint8_t { normalized, logistic };
    enum class State : std::uint8_t { undecided, h0_accepted, h1_accepted };

    double elo0 = 0;
    double elo1 = 0;
    double alpha = 0.05;
    double beta = 0.05;
    Model model = Model::normalized;

    double lower_bound() const;
    double upper_bound() const;
    State state_at(double llr) const;

    /// The log-likelihood ratio, given how many rounds had each result, from the worst to the best.
    double llr(std::span<const std::int64_t> counts, int games_per_round) const;

    friend bool operator==(const Sprt&, const Sprt&) = default;
};

std::string_view name_of(Sprt::Model model);
std::string_view name_of(Sprt::State state);

}  // namespace parlour::match
