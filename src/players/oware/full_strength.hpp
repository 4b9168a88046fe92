#pragma once

#include <cstdint>

#include "players/knowledge.hpp"
#include "players/network_evaluator.hpp"
#include "players/oware/encoder.hpp"
#include "players/oware/evaluator.hpp"
#include "search/pruning.hpp"
#include "search/stride.hpp"

namespace parlour::oware {

/// What full strength knows and how it searches, in play and in training.
struct FullStrength {
    using Encoder = oware::Encoder;
    using Position = oware::Position;
    using Network = nets::Network<Encoder::shape>;
    using Knowledge = players::Knowledge<Encoder::shape>;
    /// The network costs more than a cache miss, so the hash table is used right up to the horizon.
    template <typename Cpu>
    using NetworkEvaluator = players::NetworkEvaluator<Evaluator<Cpu>, Encoder, 1>;

    static constexpr int capture_plies = 4;
    static constexpr search::Pruning pruning{.reverse_futility_depth = {10},
                                             .reverse_futility = {.base = 40, .per_ply = 21},
                                             .prob_cut_depth = {4},
                                             .prob_cut = {.base = 33, .per_ply = 2},
                                             .doubt_percent = 135,
                                             .lead_percent = 4,
                                             .reduction = 34};
    static constexpr int contempt = 0;
    static constexpr search::Stride stride{.aspiration = 8, .percent = 33};

    /// Abapa's network serves under all the rules, since matches show it to be the better evaluation there
    /// too.
    static Result<Knowledge> knowledge(const RuleSet& rules);
    static std::uint64_t book_key(const Position& position) { return position.key(); }
};

}  // namespace parlour::oware
