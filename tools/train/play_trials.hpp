#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "players/dominoes/network_policy.hpp"

namespace parlour::dominoes {

/// One play of a choice, tried in the true deal and played out.
struct PlayTrial {
    nets::Inputs<Encoder::shape> inputs;
    /// What it did to the mover's chance of winning, as the pips that would do as much.
    float pips;
    /// Of the same choice, which come next.
    std::uint32_t others_left;
};

/// The trials of every choice in some hands of a network against itself, under one set of rules.
std::vector<PlayTrial> play_trials(const Network& network, const Settings& settings, int hands,
                                   Random random);

}  // namespace parlour::dominoes
