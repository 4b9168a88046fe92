#pragma once

#include <limits>
#include <vector>

#include "players/weights.hpp"
#include "search/hidden/world.hpp"

namespace parlour::dominoes {

/// How full strength spends its samples. The figures are found by matches.
struct Sampling {
    /// After each play that is tried, the network makes so many, and the linear policy the rest.
    int network_plies = 8;
    /// The network's own rating of the plays counts for as much as this many deals.
    int prior_deals = 128;
    /// The deals that are proposed for each that is played out.
    int proposals = 3;
    /// The percentage of another seat's plays that is taken to be random.
    int whim = 10;
    /// Another seat is half as likely to make a play that the network rates so many hundredths of a pip
    /// lower.
    int halving = 260;
    /// A rated opponent's limit.
    search::Nodes nodes = std::numeric_limits<search::Nodes>::max();

    std::vector<players::Term> terms() {
        return {{"search.network_plies", &network_plies, 0, search::longest_play},
                {"search.prior_deals", &prior_deals, 0, 100'000},
                {"search.proposals", &proposals, 1, 100},
                {"search.whim", &whim, 5, 100},
                {"search.halving", &halving, 50, 10'000}};
    }
};

}  // namespace parlour::dominoes
