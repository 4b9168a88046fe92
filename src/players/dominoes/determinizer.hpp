#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "players/dominoes/deals.hpp"
#include "players/dominoes/sampling.hpp"
#include "players/dominoes/world.hpp"
#include "search/limits.hpp"

namespace parlour::dominoes {

/// Guesses the hidden tiles, as a `search::Determinizer`.
///
/// Draws and passes say which deals are possible, and the plays that the others chose say which are likely: a
/// seat that let twenty points go probably could not score them. Deals are proposed uniformly, and the
/// Metropolis rule keeps each for as long as its likelihood deserves. None is ever ruled out.
class Determinizer {
public:
    /// `deals` must outlive it.
    Determinizer(const View& view, const Deals& deals);

    /// Gives its worlds a network for their first plies, which too must outlive this, and a fitted pace.
    void use(const NetworkPolicy& network, const Sampling& sampling, const Pace& pace) {
        network_ = &network;
        pace_ = pace;
        sampling_ = sampling;
    }

    World next(Random& random, search::Nodes& nodes) {
        for (int proposal = 0; proposal < (choices_.empty() ? 1 : sampling_.proposals); ++proposal) {
            const Deals::Deal deal = deals_->pick(random);
            const std::uint64_t needed = random.below(likelihood_);
            if (const std::uint64_t likelihood = likelihood_of(deal, needed, nodes); likelihood >= needed) {
                deal_ = deal;
                likelihood_ = likelihood;
            }
        }
        return world_of(deals_->position(deal_, random));
    }

    /// For a position that fits the view.
    World world_of(const Position& position) const {
        return {position, common_,  policy_,
                pace_,    network_, network_ != nullptr ? sampling_.network_plies + 1 : 0};
    }

    /// Whether the others' hands come up again often enough for a tree to learn how to play them.
    bool has_few_worlds() const {
        constexpr std::uint64_t few = 200;
        return deals_->count() <= few;
    }

private:
    /// A play by another seat that may have had others.
    struct Choice {
        std::size_t event;
        Play play;
        /// The hands have their true sizes, and nothing else of them is used.
        Position position;
        CommonKnowledge common;
    };

    /// Gives up once the product falls below `needed`.
    std::uint64_t likelihood_of(const Deals::Deal& deal, std::uint64_t needed, search::Nodes& nodes) {
        const int whim = search::certain * sampling_.whim / 100;
        std::uint64_t likelihood = std::uint64_t{1} << 63;
        for (Choice& choice : choices_) {
            const Seat seat = choice.position.turn;
            choice.position.hands[seat] = deals_->received(deal, seat, choice.event) & ~choice.common.played;
            const Candidates options = policy_->options(choice.position, choice.common);
            const int chance =
                std::ranges::find(options, choice.play, &search::Candidate<Play>::move)->chance;
            likelihood = likelihood / search::certain *
                         (chance * (search::certain - whim) / search::certain + whim / options.size());
            ++nodes;
            if (likelihood < needed) {
                break;
            }
        }
        return likelihood;
    }

    const Deals* deals_;
    const Policy* policy_;
    Pace pace_;
    const NetworkPolicy* network_ = nullptr;
    Sampling sampling_;
    CommonKnowledge common_;
    std::vector<Choice> choices_;
    Deals::Deal deal_{};
    std::uint64_t likelihood_ = 0;
};

}  // namespace parlour::dominoes
