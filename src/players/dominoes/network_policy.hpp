#pragma once

#include <cstddef>

#include "nets/inference.hpp"
#include "players/dominoes/encoder.hpp"

namespace parlour::dominoes {

using Network = nets::Network<Encoder::shape>;

/// The linear policy with a network's corrections, which know the score and the whole hand. With AVX2 or
/// AVX-512 it weighs eight plays at once.
class NetworkPolicy {
public:
    NetworkPolicy(const Network& network, InstructionSet set, const Settings& settings);

    /// In hundredths of a pip. Only its difference from another play's means anything.
    int worth_of(Play play, const Position& position, const CommonKnowledge& common) const;
    nets::Inputs<Encoder::shape> inputs_for(Play play, const Position& position,
                                            const CommonKnowledge& common) const;

    /// The distinct plays, with the chance that a good player makes each.
    Candidates options(const Position& position, const CommonKnowledge& common, int halving) const;

    Play best_play(const Position& position, const CommonKnowledge& common) const {
        return chosen_play(position, [&](PlaySet plays) { return best_of(plays, position, common); });
    }

    /// What `Policy::best_play` gives.
    Play best_linear_play(const Position& position, const CommonKnowledge& common) const {
        return chosen_play(position, [&](PlaySet plays) { return best_linear_of(plays, position, common); });
    }

private:
    PlayCode best_of(PlaySet plays, const Position& position, const CommonKnowledge& common) const;
    PlayCode best_linear_of(PlaySet plays, const Position& position, const CommonKnowledge& common) const;

    template <typename Lanes>
    PlayCode judge_near(PlaySet plays, const Position* position, const CommonKnowledge* common) const;
    template <typename Lanes>
    Candidates judge_all(PlaySet plays, const Position* position, const CommonKnowledge* common) const;

    const Network* network_;
    InstructionSet set_;
    nets::Kernel<Encoder::shape> kernel_;
    std::size_t number_;
    const Policy* linear_;
    int stride_;
};

}  // namespace parlour::dominoes
