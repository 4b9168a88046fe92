#pragma once

#include <memory>

#include "search/alpha_beta.hpp"

namespace parlour::players {

/// Full strength's search, the same in play and in training. It completes the root from a game's
/// `FullStrength`.
template <typename FullStrength, typename Cpu, typename Evaluator>
std::unique_ptr<search::Tree> make_selective_tree(search::Root<Evaluator> root, search::Pacer& pacer,
                                                  const search::Pruning& pruning = FullStrength::pruning) {
    root.capture_plies = FullStrength::capture_plies;
    root.pruning = pruning;
    return std::make_unique<search::AlphaBeta<Evaluator, Cpu, search::Mode::selective>>(root, pacer);
}

}  // namespace parlour::players
