#pragma once

#include <algorithm>
#include <cstdint>

#include "games/merrills/symmetry.hpp"
#include "players/knowledge.hpp"
#include "players/merrills/encoder.hpp"
#include "players/merrills/evaluator.hpp"
#include "players/merrills/variant_encoder.hpp"
#include "players/network_evaluator.hpp"
#include "search/pruning.hpp"
#include "search/stride.hpp"

namespace parlour::merrills {

/// What full strength knows and how it searches, in play and in training.
template <typename PositionEncoder>
struct BasicFullStrength {
    using Encoder = PositionEncoder;
    using Position = typename Encoder::Position;
    using Network = nets::Network<Encoder::shape>;
    using Knowledge = players::Knowledge<Encoder::shape>;
    template <typename Cpu>
    using NetworkEvaluator = players::NetworkEvaluator<BasicEvaluator<Position>, Encoder>;

    static constexpr int capture_plies = 2;
    static constexpr search::Stride stride{.aspiration = 8, .percent = 8};

    /// The same for every image of a position.
    static std::uint64_t book_key(const Position& position) {
        std::uint64_t least = position.key();
        for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
            least = std::min(least, image_of(position, symmetry).key());
        }
        return least;
    }
};

/// For `standard` and `no_flying`.
struct FullStrength : BasicFullStrength<Encoder> {
    static constexpr search::Pruning pruning{.reverse_futility_depth = {6},
                                             .reverse_futility = {.base = 4, .per_ply = 12},
                                             .razor_depth = {2},
                                             .razor = {.base = 26, .per_ply = 18},
                                             .prob_cut_depth = {4},
                                             .prob_cut = {.base = 20, .per_ply = 1},
                                             .doubt_percent = 72,
                                             .lead_percent = 14,
                                             .reduction = 20};
    static constexpr int contempt = 6;

    static Result<Knowledge> knowledge(const RuleSet& rules);
};

/// For all other rules.
struct VariantFullStrength : BasicFullStrength<VariantEncoder> {
    static constexpr search::Pruning pruning{.reverse_futility_depth = {6},
                                             .reverse_futility = {.base = 10, .per_ply = 15},
                                             .razor_depth = {3},
                                             .razor = {.base = 20, .per_ply = 30},
                                             .prob_cut_depth = {4},
                                             .prob_cut = {.base = 25}};
    static constexpr int contempt = 0;

    /// The variant's network serves under its house rules too. Those of Nine Men's Morris share one.
    static Result<Knowledge> knowledge(const RuleSet& rules);
};

}  // namespace parlour::merrills
