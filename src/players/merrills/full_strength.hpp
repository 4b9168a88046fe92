#pragma once

#include <algorithm>
#include <cstdint>

#include "games/merrills/symmetry.hpp"
#include "players/book.hpp"
#include "players/merrills/encoder.hpp"
#include "players/merrills/evaluator.hpp"
#include "players/network_evaluator.hpp"
#include "search/pruning.hpp"

namespace parlour::merrills {

/// What full strength knows and how it searches, in play and in training.
struct FullStrength {
    using Encoder = merrills::Encoder;
    using Network = nets::Network<Encoder::shape>;
    template <typename Cpu>
    using NetworkEvaluator = players::NetworkEvaluator<Evaluator, Encoder, Cpu>;

    static constexpr int capture_plies = 2;
    static constexpr search::Pruning pruning{.reverse_futility = {.last_depth = 6, .base = 10, .per_ply = 15},
                                             .razor = {.last_depth = 3, .base = 20, .per_ply = 30},
                                             .prob_cut_depth = {4},
                                             .prob_cut_margin = 25};

    static const Network& network();
    static players::Book book();
    /// The same for every image of a position.
    static std::uint64_t book_key(const Position& position) {
        std::uint64_t least = position.key();
        for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
            least = std::min(least, image_of(position, symmetry).key());
        }
        return least;
    }
};

}  // namespace parlour::merrills
