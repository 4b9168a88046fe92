#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "players/dominoes/deals.hpp"
#include "players/dominoes/likelihood.hpp"
#include "players/dominoes/sampling.hpp"
#include "players/dominoes/world.hpp"
#include "search/limits.hpp"

namespace parlour::dominoes {

/// Guesses the hidden tiles, as a `search::Determinizer`.
///
/// Draws and passes say which deals are possible, and the plays that the others chose say which are likely.
/// Deals are proposed uniformly, and the Metropolis rule keeps each for as long as its likelihood deserves.
class Determinizer {
public:
    /// `deals` must outlive it.
    Determinizer(const View& view, const Deals& deals)
        : deals_(&deals),
          policy_(&Policy::of(view.settings())),
          pace_(usual_pace(view.settings())),
          likelihood_(view, deals) {}

    /// Gives its worlds a network for their first plies, which too must outlive this, and a fitted pace.
    void use(const NetworkPolicy& network, const Sampling& sampling, const Pace& pace) {
        network_ = &network;
        pace_ = pace;
        sampling_ = sampling;
        likelihood_.use(network, sampling);
    }

    World next(Random& random, search::Nodes& nodes) {
        for (int proposal = 0; proposal < (likelihood_.is_flat() ? 1 : sampling_.proposals); ++proposal) {
            const std::uint64_t deal = random.below(deals_->count());
            const std::uint64_t needed = random.below(kept_likelihood_);
            if (const std::uint64_t likelihood = likelihood_.of(deal, needed, nodes); likelihood >= needed) {
                kept_deal_ = deal;
                kept_likelihood_ = likelihood;
            }
        }
        return world_of(deals_->position(deals_->at(kept_deal_), random));
    }

    /// For a position that fits the view.
    World world_of(const Position& position) const {
        const int network_plies = network_ != nullptr ? sampling_.network_plies + 1 : 0;
        return {position, likelihood_.common(), policy_, pace_, network_, network_plies};
    }

    /// Whether the others' hands come up again often enough for a tree to learn how to play them.
    bool has_few_worlds() const {
        constexpr std::uint64_t few = 200;
        return deals_->count() <= few;
    }

private:
    const Deals* deals_;
    const Policy* policy_;
    Pace pace_;
    const NetworkPolicy* network_ = nullptr;
    Sampling sampling_;
    Likelihood likelihood_;
    std::uint64_t kept_deal_ = 0;
    std::uint64_t kept_likelihood_ = 0;
};

}  // namespace parlour::dominoes
