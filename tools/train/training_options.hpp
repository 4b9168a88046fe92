#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "games/setup.hpp"
#include "search/limits.hpp"

namespace parlour::train {

/// What is asked of one run of the trainer.
struct TrainingOptions {
    /// In a round the network plays `games`, and learns from those of the rounds before.
    int rounds = 0;
    int games = 0;
    /// For each move, by the end of the run.
    search::Nodes nodes = 0;
    std::uint64_t seed = 1;
    /// Where the run is kept.
    std::filesystem::path folder;
    Rules rules;
    /// The file of a network to begin with, if any.
    std::filesystem::path first_network;
    /// Its share of each weight in the result, in percent.
    int kept = 0;
    /// A folder of endgame tables, whose values are blended into the targets. Empty for none.
    std::filesystem::path tables;
    /// Files of samples. With any, a round is one pass over them, and no games are played.
    std::vector<std::filesystem::path> samples;
    /// For making samples: one machine's share of the games is every `shards`th, from game `shard`.
    int shard = 1;
    int shards = 1;

    /// The searches lengthen as the network has less to learn from short ones.
    search::Nodes nodes_in(int round) const;
    /// The learning rate warms up, and then falls.
    float rate_in(int round) const;
    /// The first of the rounds whose games are learnt from in this one.
    static int oldest_in(int round);
};

}  // namespace parlour::train
